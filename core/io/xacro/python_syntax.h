#pragma once

#include "core/io/xacro/python_value.h"

namespace orrery::python {

/// An expression as a tree.
struct Syntax {
    enum class Kind {
        Constant,
        Name,
        /// `word` is the operator.
        Unary,
        Binary,
        /// Its parts are operands, and each after the first is wrapped in a Named that has its operator.
        Comparison,
        /// The value, the condition and the other value.
        Choice,
        /// A Name for `word` in the first part.
        Member,
        Index,
        /// What is sliced, the start, the stop and the step.
        Slice,
        /// The function, and then its arguments.
        Call,
        /// A keyword argument, or with the word "*" a list of arguments.
        Named,
        List,
        Tuple,
        /// The item, and then a For or a condition for each clause.
        Comprehension,
        /// The name or the tuple of names, and what they go through.
        For,
    };

    Kind kind = Kind::Constant;
    QString word = {};
    std::vector<Syntax> parts = {};
    Value constant = {};
};

Syntax parse(const QString& expression);

} // namespace orrery::python
