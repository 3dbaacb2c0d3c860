// The phone's connection to the room (phones.py), over plain HTTP. One request waits for news,
// and votes go beside it. Whatever is not answered is sent again.

const ANSWER_MS = 4000;
const NEWS_MS = 15000 + ANSWER_MS; // the room holds a request for limits.HOLD_SECONDS
const LONGEST_WAIT_MS = 4000;
const VOTE_GAP_MS = 200; // so that fast fingers stay within the room's limit

// A random name that this browser keeps, so that it has one vote.
function ownName() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    if (!/^[0-9a-f]{32}$/.test(localStorage.statsReviewVoter)) localStorage.statsReviewVoter = fresh;
    return localStorage.statsReviewVoter;
  } catch {
    return fresh; // storage is blocked
  }
}
export const HEADERS = { "X-Phone": ownName() };

export const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
// At random, or a whole class would come back in the same instant.
export const backOff = (failures) => sleep(Math.min(LONGEST_WAIT_MS, 400 * 2 ** failures) * (0.5 + Math.random() / 2));

// `onReply(reply, vote)` gets the room's latest reply, and the vote that was just answered, if any.
export function connect(onReply, onConnected) {
  const unanswered = new Map(); // the latest vote for each round
  let latest = null;
  let listening = new AbortController();
  let sending = false;

  async function post(request, patience, control = new AbortController()) {
    const timer = setTimeout(() => control.abort(), patience);
    const options = { method: "POST", headers: HEADERS, body: JSON.stringify(request), signal: control.signal };
    const reply = await fetch("class", options).then((response) => response.json()).catch(() => null);
    clearTimeout(timer);
    // Replies come on two connections, so an older one may arrive last.
    if (reply && !(reply.run === latest?.run && reply.serial < latest.serial)) latest = reply;
    return reply;
  }

  // Starts afresh: after a sleep or a change of network, the old request may look open and be dead.
  async function listen() {
    listening.abort();
    for (let failures = 0, seen = null; !document.hidden; ) {
      const mine = (listening = new AbortController());
      const reply = await post(seen ?? {}, seen ? NEWS_MS : ANSWER_MS * Math.min(failures + 1, 4), mine);
      if (mine !== listening || document.hidden) return;
      onConnected(Boolean(reply));
      seen = reply && { run: latest.run, serial: latest.serial };
      if (reply) onReply(latest);
      else await backOff(failures);
      if (mine !== listening) return;
      failures = reply ? 0 : failures + 1;
    }
  }

  async function sendVotes() {
    sending = true;
    for (let failures = 0; unanswered.size; ) {
      const [vote] = unanswered.values();
      const reply = await post(vote, ANSWER_MS * Math.min(failures + 1, 4));
      if (reply && unanswered.get(vote.round) === vote) unanswered.delete(vote.round);
      if (reply) onReply(latest, { ...vote, refusal: reply.refusal });
      await (reply ? sleep(VOTE_GAP_MS) : backOff(failures));
      failures = reply ? 0 : failures + 1;
    }
    sending = false;
  }

  document.addEventListener("visibilitychange", listen);
  addEventListener("online", listen);
  addEventListener("offline", listen);
  listen();

  return {
    send(vote) {
      unanswered.set(vote.round, vote);
      if (!sending) sendVotes();
    },
    unanswered: (key, round) => (unanswered.get(round)?.key === key ? unanswered.get(round) : null),
  };
}
