# shellcheck shell=bash
# Toolchains for Arm and Windows. They run under the machine's qemu-aarch64 and wine.

arm_wheels=(--platform manylinux2014_aarch64 --platform manylinux_2_27_aarch64)

# arm_runtime FOLDER RELEASE: CUDA's run-time libraries for Arm. Those of 12.9 stand in for all before
# it, whose Arm wheels have no static library.
arm_runtime() {
  local wheel=nvidia-cuda-runtime-cu12==12.9.79
  [[ $2 == 13.* ]] && wheel="nvidia-cuda-runtime==$2.*"
  wheels site "${arm_wheels[@]}" "$wheel"
  mv site/nvidia/*/lib "$1"
  if [[ $2 != 13.* && $2 != 12.9 ]]; then
    # nvlink refuses a newer device runtime. Only kernels that launch kernels need what it holds.
    aarch64-linux-gnu-g++-12 -c -x c++ /dev/null -o nothing.o
    rm "$1/libcudadevrt.a"
    aarch64-linux-gnu-ar rc "$1/libcudadevrt.a" nothing.o
  fi
}

# arm_cross_cuda PREFIX RELEASE: that x86 toolkit with an Arm target beside its own, as NVIDIA's cross
# packages add one.
arm_cross_cuda() {
  local prefix=$1 host=${1%/*}/cuda-$2 include tool
  local target=$prefix/targets/aarch64-linux
  "${BASH_SOURCE[0]%.d/*}" get "cuda-$2"
  include=$host/targets/x86_64-linux/include
  [[ -d $include ]] || include=$host/include
  mkdir -p "$prefix/bin" "$target" "$prefix/targets/x86_64-linux"
  arm_runtime "$target/lib" "$2"
  ln -s aarch64-linux "$prefix/targets/sbsa-linux"
  ln -s "$include" "$target/include"
  ln -s "$include" "$prefix/targets/x86_64-linux/include"
  ln -s "$host/nvvm" "$prefix/"
  # nvcc reads the profile beside its real file.
  cp "$host/bin/nvcc" "$prefix/bin/"
  for tool in bin2c crt cudafe++ fatbinary nvlink ptxas; do ln -s "$host/bin/$tool" "$prefix/bin/"; done
  cat >"$prefix/bin/nvcc.profile" <<'END'
TOP = $(_HERE_)/..
CICC_PATH = $(TOP)/nvvm/bin
NVVMIR_LIBRARY_DIR = $(TOP)/nvvm/libdevice
PATH += $(TOP)/nvvm/bin:$(_HERE_):
INCLUDES += "-I$(TOP)/$(_TARGET_DIR_)/include" $(_SPACE_)
LIBRARIES =+ $(_SPACE_) "-L$(TOP)/$(_TARGET_DIR_)/lib"
END
  if [[ -d $include/cccl ]]; then
    # shellcheck disable=SC2016 # These are nvcc's placeholders.
    echo 'SYSTEM_INCLUDES += "-isystem" "$(TOP)/$(_TARGET_DIR_)/include/cccl" $(_SPACE_)' >>"$prefix/bin/nvcc.profile"
  fi
}

# arm_native_cuda PREFIX RELEASE: NVIDIA's Arm programs, each behind a script that starts qemu.
arm_native_cuda() {
  local prefix=$1 tool
  wheel_cuda "$prefix" "$2" "${arm_wheels[@]}"
  for tool in "$prefix"/bin/{nvcc,bin2c,cudafe++,fatbinary,nvlink,ptxas} "$prefix/nvvm/bin/cicc"; do
    mv "$tool" "$tool.arm"
    printf '#!/bin/sh\nexec qemu-aarch64 -L /usr/aarch64-linux-gnu -0 "%s" "%s.arm" "$@"\n' "$tool" "$tool" >"$tool"
    chmod +x "$tool" "$tool.arm"
  done
}

# arm_glibc SUITE PREFIX: that release's Arm glibc, and bin/g++: the machine's cross GCC 12, using it.
arm_glibc() {
  local prefix=$2 old=/usr/aarch64-linux-gnu
  debian_unpack "$1" root libc6-arm64-cross libc6-dev-arm64-cross linux-libc-dev-arm64-cross
  mv "root$old" "$prefix"
  sed -i "s#$old#$prefix#g" "$prefix/lib/libc.so" "$prefix/lib/libm.a" "$prefix/lib/libm.so"
  ln -s "$old"/lib/{libstdc++.so.6,libgcc_s.so.1} "$prefix/lib/"
  mkdir -p "$prefix/bin"
  cat >"$prefix/bin/g++" <<END
#!/bin/sh
exec aarch64-linux-gnu-g++-12 -nostdinc '-B$prefix/lib' '-L$prefix/lib' '-Wl,-rpath-link,$prefix/lib' "\$@" \\
  -isystem $old/include/c++/12 -isystem $old/include/c++/12/aarch64-linux-gnu \\
  -isystem $old/include/c++/12/backward -isystem /usr/lib/gcc-cross/aarch64-linux-gnu/12/include \\
  -isystem '$prefix/include'
END
  chmod +x "$prefix/bin/g++"
}

# arm_gcc MAJOR PREFIX: another cross GCC, which uses the machine's cross glibc and binutils.
arm_gcc() {
  local prefix=$2
  debian_unpack bookworm root {gcc,g++,cpp}-"$1"-aarch64-linux-gnu lib{gcc,stdc++}-"$1"-dev-arm64-cross
  mv root/usr "$prefix"
  cp -rsn /usr/aarch64-linux-gnu "$prefix/"
  ln -s "aarch64-linux-gnu-g++-$1" "$prefix/bin/g++"
}

# windows_prefix PREFIX: a Wine prefix with CMake, Ninja, CUDA 13.0 and its NVRTC in "C:\Program Files".
windows_prefix() {
  local prefix=$1 programs="$1/drive_c/Program Files"
  command -v wineboot >/dev/null || die "this toolchain needs Wine; install wine and wine64"
  cuda_wheels site 13.0 --platform win_amd64 cmake==4.5.1 ninja==1.13.0 nvidia-cuda-nvrtc==13.0.88
  WINEPREFIX=$prefix WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= wineboot -i 9>&-
  WINEPREFIX=$prefix wineserver -w
  # With drive Z:, Windows programs would find the Linux nvcc.
  rm -f "$prefix/dosdevices/z:"
  mv site/cmake/data "$programs/CMake"
  mv site/bin/ninja.exe "$programs/CMake/bin/"
  mv site/nvidia/cu13 "$programs/CUDA"
}
