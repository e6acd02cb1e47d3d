const REPS = Number(process.argv[2] ?? 4000);
function advance(seed) {
  return (seed * 75 + 74) % 65537;
}
function exchange(a, i, j) {
  const t = a[i];
  a[i] = a[j];
  a[j] = t;
}
function partition(a, lo, hi) {
  const pivot = a[hi];
  let p = lo;
  for (let j = lo; j < hi; j++) if (a[j] < pivot) exchange(a, p++, j);
  exchange(a, p, hi);
  return p;
}
function quickSort(a, lo, hi) {
  while (lo < hi) {
    const p = partition(a, lo, hi);
    if (p - lo < hi - p) {
      quickSort(a, lo, p - 1);
      lo = p + 1;
    } else {
      quickSort(a, p + 1, hi);
      hi = p - 1;
    }
  }
}
function main() {
  const v = new Int16Array(1000);
  let state = 1,
    chk = 0;
  for (let r = 1; r <= REPS; r++) {
    for (let i = 0; i <= 999; i++) {
      state = advance(state);
      v[i] = state % 30000;
    }
    quickSort(v, 0, 999);
    for (let i = 0; i <= 999; i++) chk = (chk * 31 + v[i]) % 1000003;
  }
  return chk;
}
console.log(`sort ${main()}`);
