// The toolkit's cudaGetDeviceProperties is declared under another name, so that ours can have its
// own.
#pragma once
#pragma GCC system_header

#define cudaGetDeviceProperties cuda_quirks_hidden_device_properties
