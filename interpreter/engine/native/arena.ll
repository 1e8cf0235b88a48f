; All that translated code makes lies in one arena, from @top up to @end. A function here gives null when that is full.
; A list is its length, its capacity and a pointer to its items, which are `width` words each.

@top = global ptr null
@end = global ptr null
@fault = global i64 0
@line = global i64 0

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare {i64, i1} @llvm.sadd.with.overflow.i64(i64, i64)
declare {i64, i1} @llvm.ssub.with.overflow.i64(i64, i64)
declare {i64, i1} @llvm.smul.with.overflow.i64(i64, i64)
declare i64 @llvm.ctpop.i64(i64)
declare i64 @llvm.ctlz.i64(i64, i1)
declare i16 @llvm.cttz.i16(i16, i1)
declare <16 x i64> @llvm.masked.load.v16i64.p0(ptr, i32, <16 x i1>, <16 x i64>)

define internal void @raise(i64 %fault, i64 %line) cold noinline nounwind {
  store i64 %fault, ptr @fault
  store i64 %line, ptr @line
  ret void
}

; The innermost rule that a fault passes through is its place.
define internal void @place(i64 %line) cold noinline nounwind {
  %old = load i64, ptr @line
  %unplaced = icmp eq i64 %old, 0
  %new = select i1 %unplaced, i64 %line, i64 %old
  store i64 %new, ptr @line
  ret void
}

define internal ptr @allocate(i64 %words) alwaysinline nounwind {
  %old = load ptr, ptr @top, $top
  %end = load ptr, ptr @end, $end
  %new = getelementptr i64, ptr %old, i64 %words
  %fits = icmp ule ptr %new, %end
  br i1 %fits, label %yes, label %no
yes:
  store ptr %new, ptr @top, $top
  ret ptr %old
no:
  ret ptr null
}

define internal ptr @new_list(i64 %capacity, i64 %width) alwaysinline nounwind {
  %sane = icmp ult i64 %capacity, 16777216
  br i1 %sane, label %ask, label %no
ask:
  %items = mul i64 %capacity, %width
  %words = add i64 %items, 3
  %list = call ptr @allocate(i64 %words)
  %full = icmp eq ptr %list, null
  br i1 %full, label %no, label %yes
yes:
  %room = getelementptr i64, ptr %list, i64 1
  %where = getelementptr i64, ptr %list, i64 2
  %first = getelementptr i64, ptr %list, i64 3
  store i64 0, ptr %list, $length
  store i64 %capacity, ptr %room, $capacity
  store ptr %first, ptr %where, $items
  ret ptr %list
no:
  ret ptr null
}

; Gives the list, with room for at least so many.
define internal ptr @grow(ptr %list, i64 %least, i64 %width) noinline nounwind {
  %double = shl i64 %least, 1
  %capacity = add i64 %double, 8
  %other = call ptr @new_list(i64 %capacity, i64 %width)
  %full = icmp eq ptr %other, null
  br i1 %full, label %no, label %yes
yes:
  %room = getelementptr i64, ptr %list, i64 1
  %where = getelementptr i64, ptr %list, i64 2
  %new = getelementptr i64, ptr %other, i64 3
  %old = load ptr, ptr %where, $items
  %length = load i64, ptr %list, $length
  %words = mul i64 %length, %width
  %bytes = shl i64 %words, 3
  call void @llvm.memcpy.p0.p0.i64(ptr %new, ptr %old, i64 %bytes, i1 false)
  store i64 %capacity, ptr %room, $capacity
  store ptr %new, ptr %where, $items
  ret ptr %list
no:
  ret ptr null
}

; Makes the list longer by `more`, and gives the first of the new places.
define internal ptr @lengthen(ptr %list, i64 %more, i64 %width) $inline nounwind {
  %room = getelementptr i64, ptr %list, i64 1
  %length = load i64, ptr %list, $length
  %capacity = load i64, ptr %room, $capacity
  %longer = add i64 %length, %more
  %fits = icmp ule i64 %longer, %capacity
  br i1 %fits, label %yes, label %tight, !prof !{!"branch_weights", i32 50, i32 1}
tight:
  %grown = call ptr @grow(ptr %list, i64 %longer, i64 %width)
  %full = icmp eq ptr %grown, null
  br i1 %full, label %no, label %yes
yes:
  store i64 %longer, ptr %list, $length
  %where = getelementptr i64, ptr %list, i64 2
  %items = load ptr, ptr %where, $items, !nonnull !{}, !noundef !{}
  %words = mul i64 %length, %width
  %place = getelementptr inbounds i64, ptr %items, i64 %words
  ret ptr %place
no:
  ret ptr null
}

; As @lengthen by one. It is written out within loops.
define internal ptr @one_more(ptr %list, i64 %width) alwaysinline nounwind {
  %room = getelementptr i64, ptr %list, i64 1
  %length = load i64, ptr %list, $length
  %capacity = load i64, ptr %room, $capacity
  %fits = icmp ult i64 %length, %capacity
  br i1 %fits, label %yes, label %tight, !prof !{!"branch_weights", i32 50, i32 1}
tight:
  %late = call ptr @lengthen(ptr %list, i64 1, i64 %width)
  ret ptr %late
yes:
  %longer = add i64 %length, 1
  store i64 %longer, ptr %list, $length
  %where = getelementptr i64, ptr %list, i64 2
  %items = load ptr, ptr %where, $items, !nonnull !{}, !noundef !{}
  %words = mul i64 %length, %width
  %place = getelementptr inbounds i64, ptr %items, i64 %words
  ret ptr %place
}

; Gives the list, with so many more items taken from `source`.
define internal ptr @extend(ptr %list, ptr %source, i64 %count, i64 %width) noinline nounwind {
  %place = call ptr @lengthen(ptr %list, i64 %count, i64 %width)
  %full = icmp eq ptr %place, null
  br i1 %full, label %no, label %yes
yes:
  %words = mul i64 %count, %width
  %bytes = shl i64 %words, 3
  call void @llvm.memcpy.p0.p0.i64(ptr %place, ptr %source, i64 %bytes, i1 false)
  ret ptr %list
no:
  ret ptr null
}

; A new list of so many items from `source`, with room for `spare` more.
define internal ptr @copy_of(ptr %source, i64 %count, i64 %spare, i64 %width) noinline nounwind {
  %capacity = add i64 %count, %spare
  %list = call ptr @new_list(i64 %capacity, i64 %width)
  %full = icmp eq ptr %list, null
  br i1 %full, label %no, label %yes
yes:
  %first = getelementptr i64, ptr %list, i64 3
  %words = mul i64 %count, %width
  %bytes = shl i64 %words, 3
  call void @llvm.memcpy.p0.p0.i64(ptr %first, ptr %source, i64 %bytes, i1 false)
  store i64 %count, ptr %list, $length
  ret ptr %list
no:
  ret ptr null
}

; The first place of a number among so many, or -1. It compares sixteen at a time, since where a loop over a hand
; would end cannot be foreseen. The mask keeps it from reading past the last.
define internal i64 @find(ptr %items, i64 %count, i64 %wanted) noinline nounwind memory(argmem: read) {
start:
  %one = insertelement <16 x i64> poison, i64 %wanted, i64 0
  %sought = shufflevector <16 x i64> %one, <16 x i64> poison, <16 x i32> zeroinitializer
  br label %next
next:
  %at = phi i64 [0, %start], [%later, %next]
  %left = sub i64 %count, %at
  %first = insertelement <16 x i64> poison, i64 %left, i64 0
  %lefts = shufflevector <16 x i64> %first, <16 x i64> poison, <16 x i32> zeroinitializer
  %mask = icmp sgt <16 x i64> %lefts, <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7,
                                       i64 8, i64 9, i64 10, i64 11, i64 12, i64 13, i64 14, i64 15>
  %from = getelementptr i64, ptr %items, i64 %at
  %some = call <16 x i64> @llvm.masked.load.v16i64.p0(ptr %from, i32 8, <16 x i1> %mask, <16 x i64> zeroinitializer)
  %same = icmp eq <16 x i64> %some, %sought
  %hits = and <16 x i1> %same, %mask
  %bits = bitcast <16 x i1> %hits to i16
  %none = icmp eq i16 %bits, 0
  %later = add i64 %at, 16
  %more = icmp slt i64 %later, %count
  %again = and i1 %none, %more
  br i1 %again, label %next, label %done
done:
  %low = call i16 @llvm.cttz.i16(i16 %bits, i1 false)
  %wide = zext i16 %low to i64
  %place = add i64 %at, %wide
  %found = select i1 %none, i64 -1, i64 %place
  ret i64 %found
}
