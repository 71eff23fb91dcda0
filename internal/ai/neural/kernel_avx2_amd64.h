#include "kernel_amd64.h"

// A row of 64 floats is Y0 to Y7.
#define EACH(OP) OP(0, Y0); OP(32, Y1); OP(64, Y2); OP(96, Y3); OP(128, Y4); OP(160, Y5); OP(192, Y6); OP(224, Y7)

#define PREFER(twin) CMPB ·avx512(SB), $0; JEQ 2(PC); JMP twin(SB)
#define MARK_POSITIVE(at, y) VCMPPS $1, at(BX), Y9, y; VMOVMSKPS y, AX; SHLQ $(at/4), AX; ORQ AX, CX
