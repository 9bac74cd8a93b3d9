# tier2: all
# Every name that the toolkits removed or changed is accounted for, and the page says so.
need(clang-20 cuda-11.8 headers-12.9 headers-13.5)
run(python3 "${root}/tools/api_changes.py" page.md)
file(READ "${work}/page.md" written)
file(READ "${root}/docs/old-names.md" kept)
expect_equal("${kept}" "${written}")
