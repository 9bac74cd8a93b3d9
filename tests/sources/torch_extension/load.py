import sys
from pathlib import Path

import torch
from torch.utils.cpp_extension import load

twice = load("twice", [str(Path(__file__).with_name("twice.cu"))], extra_cuda_cflags=sys.argv[1:])
print("twice 21 is", twice.of(21))
if torch.cuda.is_available():
    values = torch.arange(4.0, device="cuda")
    twice.in_place(values)
    print("on the GPU", values.tolist())
