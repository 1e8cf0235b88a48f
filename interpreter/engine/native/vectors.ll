; What engine/vectors.py does, on rows of 64 words. A function that gives a truth gives whether a row was out of range.

declare <64 x i64> @llvm.smax.v64i64(<64 x i64>, <64 x i64>)
declare <64 x i64> @llvm.smin.v64i64(<64 x i64>, <64 x i64>)
declare i64 @llvm.vector.reduce.add.v64i64(<64 x i64>)

define internal <64 x i64> @spread(i64 %number) alwaysinline nounwind {
  %one = insertelement <64 x i64> poison, i64 %number, i64 0
  %all = shufflevector <64 x i64> %one, <64 x i64> poison, <64 x i32> zeroinitializer
  ret <64 x i64> %all
}

; Processors multiply numbers of 32 bits much faster, and these shifts tell LLVM that they are such.
define internal <64 x i64> @narrow(<64 x i64> %numbers) alwaysinline nounwind {
  %half = call <64 x i64> @spread(i64 32)
  %up = shl <64 x i64> %numbers, %half
  %down = ashr <64 x i64> %up, %half
  ret <64 x i64> %down
}

define internal <64 x i64> @lit(ptr %vector) alwaysinline nounwind {
  %numbers = load <64 x i64>, ptr %vector, align 8
  %most = call <64 x i64> @spread(i64 16777216)
  %above = call <64 x i64> @llvm.smax.v64i64(<64 x i64> %numbers, <64 x i64> zeroinitializer)
  %within = call <64 x i64> @llvm.smin.v64i64(<64 x i64> %above, <64 x i64> %most)
  ret <64 x i64> %within
}

define internal i1 @sum_of_rows(ptr %sum, ptr %table, i64 %height, ptr %rows, i64 %count) noinline nounwind {
start:
  %first = load <64 x i64>, ptr %sum, align 8
  br label %next
next:
  %at = phi i64 [0, %start], [%later, %add]
  %so_far = phi <64 x i64> [%first, %start], [%more, %add]
  %is_done = icmp eq i64 %at, %count
  br i1 %is_done, label %done, label %look
look:
  %place = getelementptr i64, ptr %rows, i64 %at
  %row = load i64, ptr %place
  %is_there = icmp ult i64 %row, %height
  br i1 %is_there, label %add, label %wrong
add:
  %from = getelementptr [64 x i64], ptr %table, i64 %row
  %numbers = load <64 x i64>, ptr %from, align 8
  %more = add <64 x i64> %so_far, %numbers
  %later = add i64 %at, 1
  br label %next
done:
  store <64 x i64> %so_far, ptr %sum, align 8
  ret i1 false
wrong:
  ret i1 true
}

define internal i1 @add_to_rows(ptr %vector, ptr %table, i64 %height, ptr %rows, i64 %count) noinline nounwind {
start:
  %numbers = load <64 x i64>, ptr %vector, align 8
  br label %next
next:
  %at = phi i64 [0, %start], [%later, %add]
  %is_done = icmp eq i64 %at, %count
  br i1 %is_done, label %done, label %look
look:
  %place = getelementptr i64, ptr %rows, i64 %at
  %row = load i64, ptr %place
  %is_there = icmp ult i64 %row, %height
  br i1 %is_there, label %add, label %wrong
add:
  %to = getelementptr [64 x i64], ptr %table, i64 %row
  %old = load <64 x i64>, ptr %to, align 8
  %new = add <64 x i64> %old, %numbers
  store <64 x i64> %new, ptr %to, align 8
  %later = add i64 %at, 1
  br label %next
done:
  ret i1 false
wrong:
  ret i1 true
}

; About half of the vector's numbers are not above 0, and their rows are passed over.
define internal void @through(ptr %result, ptr %first, ptr %vector) noinline nounwind {
start:
  %lit = call <64 x i64> @lit(ptr %vector)
  store <64 x i64> %lit, ptr %result, align 8
  %are_lit = icmp ne <64 x i64> %lit, zeroinitializer
  %all = bitcast <64 x i1> %are_lit to i64
  %rows = getelementptr [64 x i64], ptr %first, i64 1
  br label %next
next:
  %left = phi i64 [%all, %start], [%rest, %add]
  %so_far = phi <64 x i64> [zeroinitializer, %start], [%more, %add]
  %is_done = icmp eq i64 %left, 0
  br i1 %is_done, label %done, label %add
add:
  %at = call i64 @llvm.cttz.i64(i64 %left, i1 true)
  %less = sub i64 %left, 1
  %rest = and i64 %left, %less
  %place = getelementptr i64, ptr %result, i64 %at
  %factor = load i64, ptr %place
  %wide = call <64 x i64> @spread(i64 %factor)
  %factors = call <64 x i64> @narrow(<64 x i64> %wide)
  %from = getelementptr [64 x i64], ptr %rows, i64 %at
  %row = load <64 x i64>, ptr %from, align 8
  %weights = call <64 x i64> @narrow(<64 x i64> %row)
  %product = mul <64 x i64> %weights, %factors
  %more = add <64 x i64> %so_far, %product
  br label %next
done:
  %point = call <64 x i64> @spread(i64 14)
  %scaled = ashr <64 x i64> %so_far, %point
  %bias = load <64 x i64>, ptr %first, align 8
  %sum = add <64 x i64> %scaled, %bias
  store <64 x i64> %sum, ptr %result, align 8
  ret void
}

declare i64 @llvm.cttz.i64(i64, i1)

define internal i64 @along(ptr %row, ptr %vector) noinline nounwind {
  %lit = call <64 x i64> @lit(ptr %vector)
  %numbers = load <64 x i64>, ptr %row, align 8
  %weights = call <64 x i64> @narrow(<64 x i64> %numbers)
  %product = mul <64 x i64> %weights, %lit
  %sum = call i64 @llvm.vector.reduce.add.v64i64(<64 x i64> %product)
  %scaled = ashr i64 %sum, 14
  ret i64 %scaled
}
