const REPS = Number(process.argv[2] ?? 24000);
function main() {
  let seed = 1,
    chk = 0;
  for (let r = 1; r <= REPS; r++) {
    let s = "";
    for (let i = 1; i <= 200; i++) {
      seed = (seed * 75 + 74) % 65537;
      s += seed % 6 === 0 ? " " : String.fromCharCode(97 + (seed % 26));
    }
    let t = "";
    for (let i = s.length - 1; i >= 0; i--) t += s[i];
    t += " ";
    let u = "",
      best = "";
    for (let p = 0; p < t.length; ) {
      const q = t.indexOf(" ", p);
      if (q > p) {
        const w = t.slice(p, q);
        if (w > best) best = w;
        u += w[0].toUpperCase() + w.slice(1);
      }
      p = q + 1;
    }
    u = u.slice(7) + u.slice(0, 7) + best;
    for (let i = 0; i < u.length; i++) chk = (chk * 31 + u.charCodeAt(i)) % 1000003;
  }
  return chk;
}
console.log(`strings ${main()}`);
