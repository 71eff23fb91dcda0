#include "textflag.h"
#include "kernel_amd64.h"

// The kernels that take most of the time, for processors with AVX-512. The AVX2 kernels jump here, so the frames are theirs.

// A row of 64 floats is Z0 to Z3.
#define EACH(OP) OP(0, Z0); OP(64, Z1); OP(128, Z2); OP(192, Z3)

#define ADD_TO(at, z) VADDPS at(AX), z, Z8; VMOVUPS Z8, at(AX)
#define ADD_SCALED(at, z) VFMADD231PS at(SI), Z8, z
#define ADD_SCALED_TO(at, z) VMOVUPS at(R8)(SI*1), Z10; VFMADD231PS z, Z8, Z10; VMOVUPS Z10, at(R8)(SI*1)
#define MARK_POSITIVE(at, z) VCMPPS $1, at(BX), Z9, K1; KMOVW K1, AX; SHLQ $(at/4), AX; ORQ AX, CX

// func avx512SumRows(dst *row, table *[Inputs]row, indices []uint16)
TEXT ·avx512SumRows(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), DI
	MOVQ table+8(FP), SI
	MOVQ indices_base+16(FP), BX
	MOVQ indices_len+24(FP), CX
	EACH(LOAD)
	FOR_INDICES(ADD)
	EACH(STORE)
	VZEROUPPER
	RET

// func avx512MixRows(dst *row, table *[width]row, x *row)
TEXT ·avx512MixRows(SB), NOSPLIT, $0-24
	MOVQ   dst+0(FP), DI
	MOVQ   table+8(FP), DX
	MOVQ   x+16(FP), BX
	VXORPS X9, X9, X9
	XORQ   CX, CX
	EACH(MARK_POSITIVE)
	EACH(LOAD)
	TESTQ  CX, CX
	JZ     done

next:
	TZCNTQ       CX, SI
	VBROADCASTSS (BX)(SI*4), Z8
	SHLQ         $8, SI
	ADDQ         DX, SI
	EACH(ADD_SCALED)
	BLSRQ        CX, CX
	JNZ          next

done:
	EACH(STORE)
	VZEROUPPER
	RET

// func avx512AddToRows(table *[Inputs]row, indices []uint16, src *row)
TEXT ·avx512AddToRows(SB), NOSPLIT, $0-40
	MOVQ table+0(FP), SI
	MOVQ indices_base+8(FP), BX
	MOVQ indices_len+16(FP), CX
	MOVQ src+32(FP), DI
	EACH(LOAD)
	FOR_INDICES(ADD_TO)
	VZEROUPPER
	RET

// func avx512BackRows(weights, slopes *[width]row, in, outSlope, inSlope *row)
TEXT ·avx512BackRows(SB), NOSPLIT, $0-40
	MOVQ   weights+0(FP), DX
	MOVQ   slopes+8(FP), R8
	MOVQ   in+16(FP), BX
	MOVQ   outSlope+24(FP), DI
	MOVQ   inSlope+32(FP), R9
	VXORPS X9, X9, X9
	XORQ   CX, CX
	EACH(MARK_POSITIVE)
	EACH(LOAD)
	TESTQ  CX, CX
	JZ     done

next:
	TZCNTQ        CX, AX
	VBROADCASTSS  (BX)(AX*4), Z8
	MOVQ          AX, SI
	SHLQ          $8, SI
	VMULPS        0(DX)(SI*1), Z0, Z11
	VFMADD231PS   64(DX)(SI*1), Z1, Z11
	VFMADD231PS   128(DX)(SI*1), Z2, Z11
	VFMADD231PS   192(DX)(SI*1), Z3, Z11
	EACH(ADD_SCALED_TO)
	VEXTRACTF64X4 $1, Z11, Y12
	VADDPS        Y12, Y11, Y11
	VEXTRACTF128  $1, Y11, X12
	VADDPS        X12, X11, X11
	VMOVHLPS      X11, X11, X12
	VADDPS        X12, X11, X11
	VMOVSHDUP     X11, X12
	VADDSS        X12, X11, X11
	VADDSS        (R9)(AX*4), X11, X11
	VMOVSS        X11, (R9)(AX*4)
	BLSRQ         CX, CX
	JNZ           next

done:
	VZEROUPPER
	RET
