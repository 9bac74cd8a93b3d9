// Every architecture with a suffix has this instruction, and none without.
__global__ void __launch_bounds__(128, 1) kernel() {
  asm volatile("setmaxnreg.dec.sync.aligned.u32 24;");
}
