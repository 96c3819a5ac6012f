#pragma once

#include "core/scene/record.h"

/// The lists of a record that are columns, taken by rows.
namespace orrery {

std::vector<const Property*> columnsOf(const Schema& schema);

/// Each has a number for each column.
using TableRows = std::vector<std::vector<double>>;

/// As many as the longest column has. A shorter one is filled with zeros.
TableRows rowsOf(const Record& record);
void setRows(Record& record, const TableRows& rows);

} // namespace orrery
