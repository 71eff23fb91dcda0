#include "textflag.h"
#include "kernel_avx2_amd64.h"

#define ADD_TO(at, y) VADDPS at(AX), y, Y8; VMOVUPS Y8, at(AX)
#define ADD_SCALED_TO(at, y) VMOVUPS at(R8)(SI*1), Y10; VFMADD231PS y, Y8, Y10; VMOVUPS Y10, at(R8)(SI*1)

// func vectorAddToRows(table *[Inputs]row, indices []uint16, src *row)
TEXT ·vectorAddToRows(SB), NOSPLIT, $0-40
	PREFER(·avx512AddToRows)
	MOVQ table+0(FP), SI
	MOVQ indices_base+8(FP), BX
	MOVQ indices_len+16(FP), CX
	MOVQ src+32(FP), DI
	EACH(LOAD)
	FOR_INDICES(ADD_TO)
	VZEROUPPER
	RET

// func vectorBackRows(weights, slopes *[width]row, in, outSlope, inSlope *row)
TEXT ·vectorBackRows(SB), NOSPLIT, $0-40
	PREFER(·avx512BackRows)
	MOVQ   weights+0(FP), DX
	MOVQ   slopes+8(FP), R8
	MOVQ   in+16(FP), BX
	MOVQ   outSlope+24(FP), DI
	MOVQ   inSlope+32(FP), R9
	VXORPS Y9, Y9, Y9
	XORQ   CX, CX
	EACH(MARK_POSITIVE)
	EACH(LOAD)
	TESTQ  CX, CX
	JZ     done

next:
	TZCNTQ       CX, AX
	VBROADCASTSS (BX)(AX*4), Y8
	MOVQ         AX, SI
	SHLQ         $8, SI
	VMULPS       0(DX)(SI*1), Y0, Y11
	VMULPS       32(DX)(SI*1), Y1, Y12
	VFMADD231PS  64(DX)(SI*1), Y2, Y11
	VFMADD231PS  96(DX)(SI*1), Y3, Y12
	VFMADD231PS  128(DX)(SI*1), Y4, Y11
	VFMADD231PS  160(DX)(SI*1), Y5, Y12
	VFMADD231PS  192(DX)(SI*1), Y6, Y11
	VFMADD231PS  224(DX)(SI*1), Y7, Y12
	EACH(ADD_SCALED_TO)
	VADDPS       Y12, Y11, Y11
	VEXTRACTF128 $1, Y11, X12
	VADDPS       X12, X11, X11
	VMOVHLPS     X11, X11, X12
	VADDPS       X12, X11, X11
	VMOVSHDUP    X11, X12
	VADDSS       X12, X11, X11
	VADDSS       (R9)(AX*4), X11, X11
	VMOVSS       X11, (R9)(AX*4)
	BLSRQ        CX, CX
	JNZ          next

done:
	VZEROUPPER
	RET

// func vectorBackScore(weights, slopes, in *row, outSlope float32, inSlope *row)
TEXT ·vectorBackScore(SB), NOSPLIT, $0-40
	MOVQ         weights+0(FP), DX
	MOVQ         slopes+8(FP), SI
	MOVQ         in+16(FP), BX
	VBROADCASTSS outSlope+24(FP), Y8
	MOVQ         inSlope+32(FP), DI
	VXORPS       Y9, Y9, Y9
	MOVQ         $224, AX

next:
	VMOVUPS     (BX)(AX*1), Y0
	VCMPPS      $1, Y0, Y9, Y1
	VANDPS      Y8, Y1, Y1
	VFMADD213PS (SI)(AX*1), Y1, Y0
	VMOVUPS     Y0, (SI)(AX*1)
	VMOVUPS     (DX)(AX*1), Y2
	VFMADD213PS (DI)(AX*1), Y1, Y2
	VMOVUPS     Y2, (DI)(AX*1)
	SUBQ        $32, AX
	JGE         next
	VZEROUPPER
	RET

// func vectorStepRow(weights, means, squares, slopes *row, step *adamStep)
// Y1 marks the slopes that are not 0, and every change is masked by it.
TEXT ·vectorStepRow(SB), NOSPLIT, $0-40
	MOVQ         weights+0(FP), DX
	MOVQ         means+8(FP), SI
	MOVQ         squares+16(FP), DI
	MOVQ         slopes+24(FP), BX
	MOVQ         step+32(FP), CX
	VBROADCASTSS 0(CX), Y10
	VBROADCASTSS 4(CX), Y11
	VBROADCASTSS 8(CX), Y12
	VBROADCASTSS 12(CX), Y13
	VBROADCASTSS 16(CX), Y14
	VXORPS       Y9, Y9, Y9
	MOVQ         $224, AX

next:
	VMOVUPS     (BX)(AX*1), Y0
	VCMPPS      $4, Y0, Y9, Y1
	VPTEST      Y1, Y1
	JZ          idle
	VMOVUPS     Y9, (BX)(AX*1)
	VMOVUPS     (SI)(AX*1), Y2
	VSUBPS      Y2, Y0, Y3
	VANDPS      Y1, Y3, Y3
	VFMADD231PS Y10, Y3, Y2
	VMOVUPS     Y2, (SI)(AX*1)
	VMOVUPS     (DI)(AX*1), Y4
	VFMSUB213PS Y4, Y0, Y0
	VANDPS      Y1, Y0, Y0
	VFMADD231PS Y11, Y0, Y4
	VMOVUPS     Y4, (DI)(AX*1)
	VSQRTPS     Y4, Y4
	VADDPS      Y14, Y4, Y4
	VMULPS      Y12, Y2, Y2
	VDIVPS      Y4, Y2, Y2
	VMOVUPS     (DX)(AX*1), Y5
	VFMADD231PS Y13, Y5, Y2
	VANDPS      Y1, Y2, Y2
	VSUBPS      Y2, Y5, Y5
	VMOVUPS     Y5, (DX)(AX*1)

idle:
	SUBQ $32, AX
	JGE  next
	VZEROUPPER
	RET
