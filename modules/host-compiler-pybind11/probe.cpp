// pybind11 puts this number in the key of its type registry.
extern const int abi = __GXX_ABI_VERSION;
