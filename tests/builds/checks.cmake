# A check gets the true answer on sources and options, and the fixes without which nvcc cannot run.
use_on_path(cuda-12.4)
use(glibc-2.41)
file(
  WRITE "${src}/old.cu"
  "#include <cuda.h>\nint old = CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS;\n"
)
file(WRITE "${src}/empty.cu" "")
script(
  "${src}/ask"
  [[
answer() { name=$1 && shift && if "$@"; then echo "$name=yes"; else echo "$name=no"; fi; }
cp old.cu conftest.cu
mkdir -p meson-private && cp old.cu meson-private/testfile.cu
answer autoconf nvcc -c conftest.cu 2>log
answer meson nvcc -c meson-private/testfile.cu 2>log
answer silenced nvcc -c old.cu 2>/dev/null
answer piped nvcc -x cu -c - -o piped.o <old.cu 2>log
answer architecture nvcc -arch=sm_35 -c empty.cu -o /dev/null 2>log
answer option nvcc -Os -c empty.cu -o /dev/null 2>log
answer works nvcc -c empty.cu -o /dev/null 2>log
answer real nvcc -c old.cu 2>log]]
)
set(truth "autoconf=no meson=no silenced=no piped=no architecture=no option=no works=")
run(sh -c "cd src && ./ask" PRINTS "${truth}yes real=no")
set(ENV{NVCC_PREPEND_FLAGS} "-ccbin=${host}")
run(sh -c "cd src && ./ask" PRINTS "${truth}no")
repaired(sh -c "cd src && ./ask" PRINTS "${truth}yes real=yes")

# A build that is silenced as a whole is no check. One that fails is told what was taken for one.
file(WRITE "${src}/Makefile" "all:\n\tnvcc -c old.cu\n")
repaired(sh -c "make -C src >/dev/null 2>&1" PRINTS "removed-api: fixed")
repaired(sh -c "nvcc -c src/old.cu 2>/dev/null && true" FAILS "errors of old.cu, so that was taken")
