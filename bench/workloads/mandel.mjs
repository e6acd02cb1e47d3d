const REPS = Number(process.argv[2] ?? 8000);
function main() {
  let chk = 0;
  for (let r = 1; r <= REPS; r++) {
    const shift = (r % 16) / 256;
    let total = 0;
    for (let py = 0; py <= 19; py++) {
      const cy = py * 0.125 - 1.1875;
      for (let px = 0; px <= 39; px++) {
        const cx = px * 0.0625 - 2 + shift;
        let x = 0,
          y = 0,
          xx = 0,
          yy = 0,
          n = 0;
        while (n < 50 && xx + yy <= 4) {
          y = 2 * x * y + cy;
          x = xx - yy + cx;
          xx = x * x;
          yy = y * y;
          n++;
        }
        total += n;
      }
    }
    chk = (chk * 31 + total) % 1000003;
  }
  return chk;
}
console.log(`mandel ${main()}`);
