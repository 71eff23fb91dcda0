// What the kernels of amd64 share. The file that includes this defines EACH, which applies an operation to each register of a row.

#define LOAD(at, v) VMOVUPS at(DI), v
#define STORE(at, v) VMOVUPS v, at(DI)
#define ADD(at, v) VADDPS at(AX), v, v

// FOR_INDICES applies an operation to each row of the table at SI that the CX indices at BX name. AX points at the row.
#define FOR_INDICES(OP) \
	JMP     check;    \
next:                 \
	MOVWQZX (BX), AX; \
	SHLQ    $8, AX;   \
	ADDQ    SI, AX;   \
	EACH(OP);         \
	ADDQ    $2, BX;   \
check:                \
	DECQ    CX;       \
	JGE     next
