#pragma once

#include "core/scene/settings.h"

#include <map>

namespace orrery {

/// How one language and library says things.
struct Dialect {
    /// %1 is the helpers, %2 the body and %3 the matrix from the scene's axes to the library's.
    const char* file;
    /// What begins the declaration of a value that does not change.
    const char* constant;
    /// %1 is the entries.
    const char* result;
    /// %1 is the node's name as a literal, and %2 its variable.
    const char* entry;
    /// %1 is the name and %2 the rows of numbers.
    const char* table;
    /// What stands before each line of a helper, and what each level of a block adds to that.
    const char* margin;
    const char* indent;
    const char* functionStart;
    /// The names of a routine's Vector, Matrix and Table. It is empty where the language states no types.
    std::map<QString, QString> types;
    /// In a matrix of the library, a number this small may be only rounding.
    const char* roundoff;
    /// %1 is the name, %2 the parameters and %3 the value.
    const char* numberFunction;
    /// What comes before a parameter's name. Where it is not empty, the language divides integers as integers.
    const char* numberType;
    const char* identity;
    /// The definitions of the helpers that need the library: translate, rotate, scale, uniformScale, shear, vec, cell,
    /// fromAxes, times and count, and product where "*" does not multiply matrices.
    std::map<QString, const char*> ownFunctions;
    /// The library's name for one of C's maths functions, or for "pi".
    QString (*mathName)(const QString& name);
    QString (*literal)(const QString& text);
    Convention convention;
    /// For helpers that are not called by name: what is written instead, with %1 and on for the arguments.
    std::map<QString, const char*> spelledOut = {};
};

Dialect glmDialect();
Dialect threeDialect();
Dialect unityDialect();

} // namespace orrery
