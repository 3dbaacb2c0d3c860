"""Turn a demo and its settings into a frame, with no kernel and no pyplot."""
