# Every copy is found, and only its patched lines change.
use(pybind11-2.10.0)
set(headers "${pybind11}/include/pybind11")
file(COPY "${headers}/cast.h" "${headers}/pybind11.h" DESTINATION "${work}/original")
run(cp -a original expected)
run("${launcher}" patch expected PRINTS "Patched")

script(
  "${work}/plant"
  [=[
set -e
rm -rf tree
mkdir -p tree/deep tree/linked-files
for name in 'a[1' 'b]' 'c;d' 'e\f' 'g\' '$h "i" *' .hidden é z; do cp -a original "tree/$name"; done
for name in outside files beside; do cp -a original $name; done
ln -s ../../outside tree/deep/third_party
ln -s ../outside 'tree/again;['
ln -s ../../files/cast.h ../../files/pybind11.h tree/linked-files
ln -s .. tree/deep/loop
ln -s .. tree/parent
ln -s nowhere tree/dangling
chmod 640 tree/z/cast.h
chmod 444 tree/z/pybind11.h
[ "$(id -u)" != 0 ] || chown 1234:2345 tree/z/*
stat -c '%a %u %g' tree/z/* >modes
]=]
)
script(
  "${work}/compare"
  [=[
set -e
for name in 'a[1' 'b]' 'c;d' 'e\f' 'g\' '$h "i" *' .hidden é z; do
  diff -r expected "tree/$name"
done
diff -r expected outside
diff -r expected files
diff -r original beside
test -h tree/linked-files/cast.h
stat -c '%a %u %g' tree/z/* | diff modes -
]=]
)
run(./plant)
run("${launcher}" patch --check tree STATUS 1 SILENT "again.*third_party|third_party.*again")
run("${launcher}" patch tree PRINTS "Patched")
run(./compare)
run("${launcher}" patch --check tree PRINTS "patched already")
run(rm -r tree)

# With both line ends in one file, each line that stays keeps its own.
script(
  "${work}/mixed"
  [=[
set -e
cp -a original before
sed -i '1~3s/$/\r/' before/*
cp -a before after
"$1" patch after
test "$(diff -r before after | grep -c '^[<>]')" = "$(diff -r original expected | grep -c '^[<>]')"
diff -r --strip-trailing-cr expected after
]=]
)
run(./mixed "${launcher}")

# Runs at once, of which some have only a part of the tree.
script(
  "${work}/race"
  [=[
set -e
for round in 1 2 3; do
  rm -rf racing && mkdir racing && cp -a original racing/one && cp -a original racing/two
  "$1" patch racing & first=$!
  "$1" patch racing/two & second=$!
  "$1" patch racing
  wait $first && wait $second
  diff -r expected racing/one && diff -r expected racing/two
done
]=]
)
run(./race "${launcher}")
