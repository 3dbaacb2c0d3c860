"""What readers get without running anything: notebooks with their stills, and the site."""
