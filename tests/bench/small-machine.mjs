// Loaded into a server, so that it sizes its jobs for the machine that RUSHLIGHT_BENCH_MEBIBYTES describes.
process.constrainedMemory = () => Number(process.env.RUSHLIGHT_BENCH_MEBIBYTES) * 2 ** 20;
