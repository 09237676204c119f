"""The type of number that training runs on."""

from __future__ import annotations

import torch

HAS_BFLOAT16 = any(has for name, has in torch.cpu.get_capabilities().items() if "bf16" in name)
FLOAT = torch.bfloat16 if HAS_BFLOAT16 else torch.float32
"""bfloat16 is the faster where the processor has instructions for it, and far slower elsewhere."""
