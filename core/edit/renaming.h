#pragma once

#include "core/edit/document.h"

namespace orrery {

/// How to rename several nodes.
namespace renaming {
extern const Typed<QString> name;
extern const Typed<std::int64_t> first;
extern const Typed<QString> find;
extern const Typed<QString> replacement;
extern const Schema schema;
} // namespace renaming

/// Gives the nodes the name with numbers that count up in tree order, unless it is empty, and then replaces the text.
/// It is one undo step.
Outcome renameNodes(Document& document, const std::vector<NodeId>& ids, const Record& options);

} // namespace orrery
