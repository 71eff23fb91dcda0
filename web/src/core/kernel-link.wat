;; Go's module imports the kernel, and the kernel imports Go's memory, so neither can be instantiated first.
;; This module stands between them: Go calls through its table, which the kernel fills. No call enters JavaScript.
(module
  (type $scores (func (param i32 i32 i32 i32 i32 i32 i32 i32)))
  (table $table (export "table") 1 funcref)

  (func (export "linked") (result i32)
    (i32.eqz (ref.is_null (table.get $table (i32.const 0)))))

  (func (export "scores") (type $scores)
    (call_indirect (type $scores)
      (local.get 0) (local.get 1) (local.get 2) (local.get 3) (local.get 4) (local.get 5) (local.get 6) (local.get 7) (i32.const 0))))
