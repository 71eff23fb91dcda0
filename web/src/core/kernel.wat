;; Net.Scores of internal/ai/neural in WebAssembly SIMD, which Go's compiler does not emit. It works in Go's memory,
;; so the offsets here are those of Net, Features and simdScratch; simd_wasm_test.go fails if they drift.
;; A row is 256 bytes. Its halves are done in turn, since eight sums fit the registers and sixteen do not.
(module
  (import "go" "memory" (memory 0))
  (import "link" "table" (table 1 funcref))
  (elem (i32.const 0) $scores)

  ;; Half of dst = start + the rows of the table that the features name.
  (func $sumHalf (param $dst i32) (param $start i32) (param $table i32) (param $features i32)
    (local $end i32) (local $row i32)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128) (local $e v128) (local $f v128) (local $g v128) (local $h v128)
    (local.set $a (v128.load offset=0 (local.get $start)))
    (local.set $b (v128.load offset=16 (local.get $start)))
    (local.set $c (v128.load offset=32 (local.get $start)))
    (local.set $d (v128.load offset=48 (local.get $start)))
    (local.set $e (v128.load offset=64 (local.get $start)))
    (local.set $f (v128.load offset=80 (local.get $start)))
    (local.set $g (v128.load offset=96 (local.get $start)))
    (local.set $h (v128.load offset=112 (local.get $start)))
    (local.set $end (i32.add (local.get $features) (i32.shl (i32.load offset=176 (local.get $features)) (i32.const 1))))
    (if (i32.ne (local.get $features) (local.get $end)) (then
      (loop $next
        (local.set $row (i32.add (local.get $table) (i32.shl (i32.load16_u (local.get $features)) (i32.const 8))))
        (local.set $a (f32x4.add (local.get $a) (v128.load offset=0 (local.get $row))))
        (local.set $b (f32x4.add (local.get $b) (v128.load offset=16 (local.get $row))))
        (local.set $c (f32x4.add (local.get $c) (v128.load offset=32 (local.get $row))))
        (local.set $d (f32x4.add (local.get $d) (v128.load offset=48 (local.get $row))))
        (local.set $e (f32x4.add (local.get $e) (v128.load offset=64 (local.get $row))))
        (local.set $f (f32x4.add (local.get $f) (v128.load offset=80 (local.get $row))))
        (local.set $g (f32x4.add (local.get $g) (v128.load offset=96 (local.get $row))))
        (local.set $h (f32x4.add (local.get $h) (v128.load offset=112 (local.get $row))))
        (br_if $next (i32.ne (local.tee $features (i32.add (local.get $features) (i32.const 2))) (local.get $end))))))
    (v128.store offset=0 (local.get $dst) (local.get $a))
    (v128.store offset=16 (local.get $dst) (local.get $b))
    (v128.store offset=32 (local.get $dst) (local.get $c))
    (v128.store offset=48 (local.get $dst) (local.get $d))
    (v128.store offset=64 (local.get $dst) (local.get $e))
    (v128.store offset=80 (local.get $dst) (local.get $f))
    (v128.store offset=96 (local.get $dst) (local.get $g))
    (v128.store offset=112 (local.get $dst) (local.get $h)))

  (func $sumRows (param $dst i32) (param $start i32) (param $table i32) (param $features i32)
    (call $sumHalf (local.get $dst) (local.get $start) (local.get $table) (local.get $features))
    (call $sumHalf
      (i32.add (local.get $dst) (i32.const 128)) (i32.add (local.get $start) (i32.const 128))
      (i32.add (local.get $table) (i32.const 128)) (local.get $features)))

  ;; Half of dst = start + each row of the table that the mask names, times its x.
  (func $mixHalf (param $dst i32) (param $start i32) (param $table i32) (param $x i32) (param $mask i64)
    (local $i i32) (local $row i32) (local $by v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128) (local $e v128) (local $f v128) (local $g v128) (local $h v128)
    (local.set $a (v128.load offset=0 (local.get $start)))
    (local.set $b (v128.load offset=16 (local.get $start)))
    (local.set $c (v128.load offset=32 (local.get $start)))
    (local.set $d (v128.load offset=48 (local.get $start)))
    (local.set $e (v128.load offset=64 (local.get $start)))
    (local.set $f (v128.load offset=80 (local.get $start)))
    (local.set $g (v128.load offset=96 (local.get $start)))
    (local.set $h (v128.load offset=112 (local.get $start)))
    (if (i64.ne (local.get $mask) (i64.const 0)) (then
      (loop $next
        (local.set $i (i32.wrap_i64 (i64.ctz (local.get $mask))))
        (local.set $by (v128.load32_splat (i32.add (local.get $x) (i32.shl (local.get $i) (i32.const 2)))))
        (local.set $row (i32.add (local.get $table) (i32.shl (local.get $i) (i32.const 8))))
        (local.set $a (f32x4.add (local.get $a) (f32x4.mul (local.get $by) (v128.load offset=0 (local.get $row)))))
        (local.set $b (f32x4.add (local.get $b) (f32x4.mul (local.get $by) (v128.load offset=16 (local.get $row)))))
        (local.set $c (f32x4.add (local.get $c) (f32x4.mul (local.get $by) (v128.load offset=32 (local.get $row)))))
        (local.set $d (f32x4.add (local.get $d) (f32x4.mul (local.get $by) (v128.load offset=48 (local.get $row)))))
        (local.set $e (f32x4.add (local.get $e) (f32x4.mul (local.get $by) (v128.load offset=64 (local.get $row)))))
        (local.set $f (f32x4.add (local.get $f) (f32x4.mul (local.get $by) (v128.load offset=80 (local.get $row)))))
        (local.set $g (f32x4.add (local.get $g) (f32x4.mul (local.get $by) (v128.load offset=96 (local.get $row)))))
        (local.set $h (f32x4.add (local.get $h) (f32x4.mul (local.get $by) (v128.load offset=112 (local.get $row)))))
        (local.set $mask (i64.and (local.get $mask) (i64.sub (local.get $mask) (i64.const 1))))
        (br_if $next (i64.ne (local.get $mask) (i64.const 0))))))
    (v128.store offset=0 (local.get $dst) (local.get $a))
    (v128.store offset=16 (local.get $dst) (local.get $b))
    (v128.store offset=32 (local.get $dst) (local.get $c))
    (v128.store offset=48 (local.get $dst) (local.get $d))
    (v128.store offset=64 (local.get $dst) (local.get $e))
    (v128.store offset=80 (local.get $dst) (local.get $f))
    (v128.store offset=96 (local.get $dst) (local.get $g))
    (v128.store offset=112 (local.get $dst) (local.get $h)))

  ;; Most of x is not above zero, so the loops run over a mask of the rest.
  (func $mixRows (param $dst i32) (param $start i32) (param $table i32) (param $x i32)
    (local $at i32) (local $mask i64) (local $zero v128)
    (local.set $at (i32.add (local.get $x) (i32.const 256)))
    (loop $next
      (local.set $at (i32.sub (local.get $at) (i32.const 64)))
      (local.set $mask (i64.or (i64.shl (local.get $mask) (i64.const 16)) (i64.extend_i32_u (i8x16.bitmask
        (i8x16.narrow_i16x8_s
          (i16x8.narrow_i32x4_s
            (f32x4.gt (v128.load offset=0 (local.get $at)) (local.get $zero))
            (f32x4.gt (v128.load offset=16 (local.get $at)) (local.get $zero)))
          (i16x8.narrow_i32x4_s
            (f32x4.gt (v128.load offset=32 (local.get $at)) (local.get $zero))
            (f32x4.gt (v128.load offset=48 (local.get $at)) (local.get $zero))))))))
      (br_if $next (i32.ne (local.get $at) (local.get $x))))
    (call $mixHalf (local.get $dst) (local.get $start) (local.get $table) (local.get $x) (local.get $mask))
    (call $mixHalf
      (i32.add (local.get $dst) (i32.const 128)) (i32.add (local.get $start) (i32.const 128))
      (i32.add (local.get $table) (i32.const 128)) (local.get $x) (local.get $mask)))

  ;; The product of b with a, whose values are raised to zero.
  (func $dot (param $a i32) (param $b i32) (result f32)
    (local $end i32) (local $sum v128) (local $zero v128)
    (local.set $end (i32.add (local.get $a) (i32.const 256)))
    (loop $next
      (local.set $sum (f32x4.add (local.get $sum)
        (f32x4.mul (f32x4.pmax (v128.load (local.get $a)) (local.get $zero)) (v128.load (local.get $b)))))
      (local.set $b (i32.add (local.get $b) (i32.const 16)))
      (br_if $next (i32.ne (local.tee $a (i32.add (local.get $a) (i32.const 16))) (local.get $end))))
    (f32.add
      (f32.add (f32x4.extract_lane 0 (local.get $sum)) (f32x4.extract_lane 1 (local.get $sum)))
      (f32.add (f32x4.extract_lane 2 (local.get $sum)) (f32x4.extract_lane 3 (local.get $sum)))))

  ;; There is at least one option. A table of inputs has 0x60000 bytes, and a block between two rows of units 0x4000.
  (func $scores (param $weights i32) (param $firsts i32) (param $seconds i32)
    (param $zero i32) (param $position i32) (param $option i32) (param $count i32) (param $score i32)
    (local $layer i32) (local $head i32) (local $base i32) (local $baseEnd i32) (local $at i32) (local $start i32)
    (local $table i32) (local $block i32) (local $toOption i32) (local $optionTable i32) (local $toHead i32) (local $headBias i32)
    (local.set $layer (i32.add (local.get $zero) (i32.const 0x100)))
    (local.set $head (i32.add (local.get $zero) (i32.const 0x200)))
    (local.set $base (i32.add (local.get $zero) (i32.const 0x300)))
    (local.set $baseEnd (i32.add (local.get $base) (i32.shl (local.get $seconds) (i32.const 8))))
    (local.set $toOption (i32.add (local.get $weights) (i32.mul (local.get $firsts) (i32.const 0x60000))))
    (local.set $optionTable (i32.add (local.get $toOption) (i32.mul (i32.mul (local.get $firsts) (local.get $seconds)) (i32.const 0x4000))))
    (local.set $toHead (i32.add (local.get $optionTable) (i32.mul (local.get $seconds) (i32.const 0x60000))))
    (local.set $headBias (i32.add (local.get $toHead) (i32.mul (local.get $seconds) (i32.const 0x4000))))

    (local.set $table (local.get $weights))
    (local.set $block (local.get $toOption))
    (loop $nextFirst
      (call $sumRows (local.get $layer) (local.get $zero) (local.get $table) (local.get $position))
      (local.set $at (local.get $base))
      (loop $nextSecond
        (call $mixRows (local.get $at)
          (select (local.get $zero) (local.get $at) (i32.eq (local.get $table) (local.get $weights)))
          (local.get $block) (local.get $layer))
        (local.set $block (i32.add (local.get $block) (i32.const 0x4000)))
        (br_if $nextSecond (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 0x100))) (local.get $baseEnd))))
      (br_if $nextFirst (i32.ne (local.tee $table (i32.add (local.get $table) (i32.const 0x60000))) (local.get $toOption))))

    (loop $nextOption
      (local.set $at (local.get $base))
      (local.set $start (local.get $headBias))
      (local.set $table (local.get $optionTable))
      (local.set $block (local.get $toHead))
      (loop $nextSecond
        (call $sumRows (local.get $layer) (local.get $at) (local.get $table) (local.get $option))
        (call $mixRows (local.get $head) (local.get $start) (local.get $block) (local.get $layer))
        (local.set $start (local.get $head))
        (local.set $table (i32.add (local.get $table) (i32.const 0x60000)))
        (local.set $block (i32.add (local.get $block) (i32.const 0x4000)))
        (br_if $nextSecond (i32.ne (local.tee $at (i32.add (local.get $at) (i32.const 0x100))) (local.get $baseEnd))))
      (f32.store (local.get $score) (call $dot (local.get $head) (i32.add (local.get $headBias) (i32.const 0x100)) (; toScore ;)))
      (local.set $option (i32.add (local.get $option) (i32.const 192)))
      (local.set $score (i32.add (local.get $score) (i32.const 4)))
      (br_if $nextOption (local.tee $count (i32.sub (local.get $count) (i32.const 1)))))))
