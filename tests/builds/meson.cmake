# tier2: all
# Meson's own check of nvcc passes, and a later plain ninja keeps the fixes.
use_on_path(cuda-11.8)
need(meson)
install_compiler(gcc-11)
copy_sources("${src}" kernel.cu)
file(WRITE "${src}/meson.build" "project('case', 'cuda')\nexecutable('app', 'kernel.cu')\n")
run("${tools}/meson/bin/meson" setup bare src FAILS "unsupported GNU|cannot compile")
repaired("${tools}/meson/bin/meson" setup ours src PRINTS "host-compiler: fixed")
run(ninja -C ours)
run(ours/app)
