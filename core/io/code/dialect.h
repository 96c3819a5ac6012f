#pragma once

#include "core/io/common/format.h"

#include <map>

namespace orrery {

/// How one language and library says things.
struct Dialect {
    /// %1 is the helpers, %2 the body, %3 the list of nodes and %4 the matrix from the scene's axes to the library's.
    const char* file;
    /// %1 is the name and %2 the value.
    const char* declaration;
    /// %1 is the node's name as a literal, and %2 its variable.
    const char* entry;
    /// %1 is the name, %2 the parameters and %3 the value.
    const char* numberFunction;
    /// What comes before a parameter's name. Where it is not empty, the language divides integers as integers.
    const char* numberType;
    /// %1 is the factors, with commas between. It is null where "*" multiplies matrices.
    const char* product;
    const char* identity;
    /// The definitions of translate, rotate, scale, uniformScale and shear, and of product if there is one.
    std::map<QString, const char*> matrixFunctions;
    /// The library's name for one of C's maths functions, or for "pi".
    QString (*mathName)(const QString& name);
    QString (*literal)(const QString& text);
    Convention convention;
};

Writing writeCode(const Project& project, const Dialect& dialect);

} // namespace orrery
