# Where nothing applies nvcc gets the same bytes, and its streams, status and signal come back.
use(cuda-12.4)
script(
  "${work}/spy/nvcc"
  "case \"$*\" in *-DSPY*) for word; do printf '<%s>' \"$word\"; done; echo to-stderr >&2
  case \"$*\" in *-DKILL*) kill -TERM $$;; *-DFAIL*) exit 42;; esac; exit 0;; esac
exec '${nvcc}' \"$@\""
)
file(WRITE "${work}/k.cu" "")
file(WRITE "${work}/inner.rsp" "-gencode arch=compute_35,code=sm_35\r\n-DKEPT='a  b'\n")
file(WRITE "${work}/outer.rsp" "-optf inner.rsp -Xcompiler -Os\n")
file(WRITE "${work}/sound.rsp" "-arch=sm_80\n")
script(
  "${work}/check"
  [=[
set -e
call() { "$@" -DSPY '-DA="x y"' '-DB=a;b[' '' \
  '-DC=$(false)`false`\' '-DD=é' -optf sound.rsp -c k.cu; }
call spy/nvcc >expected 2>/dev/null
call nvcc >actual 2>errors
cmp expected actual && [ "$(cat errors)" = to-stderr ]
nvcc -DSPY -DFAIL -c k.cu >/dev/null 2>&1 || echo "status $?"
nvcc -DSPY -DKILL -c k.cu >/dev/null 2>&1 || echo "signal $?"
echo from-stdin | c++ -x c++ -E - | grep from-stdin]=]
)
set(dir "odd 'dir' \"$HOME\" `x` [é]")
run(
  "${launcher}" build --nvcc spy/nvcc --dir "${dir}" -- ./check
  PRINTS "status 42.*signal 143.*from-stdin"
  SILENT "CudaQuirks"
)
script(
  "${work}/evaluate"
  "eval \"$('${launcher}' env --nvcc spy/nvcc --dir \"$1\")\"
[ \"$CUDA_HOME\" = \"$PWD/$1\" ] && [ \"$CUDA_HOME/bin/nvcc\" = \"$CUDACXX\" ] && ./check"
)
run(./evaluate "${dir}" PRINTS "status 42")

# An option in a file is repaired in a copy, where its neighbours keep their spelling.
set(
  build
  "${launcher}"
  build
  --nvcc
  spy/nvcc
  --dir
  "${dir}"
  --
)
run(${build} nvcc -DSPY --options-file outer.rsp -c k.cu PRINTS "gpu-architectures: fixed")
string(REGEX MATCH "<--options-file=([^>]*)>" found "${output}")
file(READ "${CMAKE_MATCH_1}" outer)
expect_match("${outer}" "^\"--options-file=.*\n-Xcompiler\n-Os\n$")
string(REGEX MATCH "rules/[0-9]+.rsp" inner "${outer}")
file(READ "${work}/${dir}/.cuda-quirks/${inner}" inner)
expect_match("${inner}" "sm_50.*\n-DKEPT='a  b'\n$")

run(${build} sh -c "exit 7" STATUS 7)
run(${build} sh -c "kill -TERM $PPID && exec sleep 20" STATUS "Subprocess terminated")
