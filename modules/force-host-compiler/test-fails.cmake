use(cuda-11.8 gcc-13)
write_project(CUDA "add_executable(app kernel.cu)")
configure(
  build QUIRKS -DCUDA_QUIRKS_ENABLE=force-host-compiler
  FAILS "force-host-compiler: .*This pair cannot be forced"
)
expect_status(build force-host-compiler unfixed probe)
use(gcc-11)
configure(followed QUIRKS -DCUDA_QUIRKS_ENABLE=force-host-compiler)
build(followed)
