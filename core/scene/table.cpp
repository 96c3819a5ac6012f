#include "core/scene/table.h"

namespace orrery {

std::vector<const Property*> columnsOf(const Schema& schema) {
    std::vector<const Property*> columns;
    std::ranges::copy_if(schema.properties, std::back_inserter(columns), &Property::isColumn);
    return columns;
}

TableRows rowsOf(const Record& record) {
    const std::vector<const Property*> columns = columnsOf(record.schema());
    TableRows rows;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const std::span<const double> numbers = std::get<Numbers>(record.value(*columns[column])).all();
        rows.resize(std::max(rows.size(), numbers.size()), std::vector<double>(columns.size()));
        for (std::size_t row = 0; row < numbers.size(); ++row) {
            rows[row][column] = numbers[row];
        }
    }
    return rows;
}

void setRows(Record& record, const TableRows& rows) {
    const std::vector<const Property*> columns = columnsOf(record.schema());
    for (std::size_t column = 0; column < columns.size(); ++column) {
        std::vector<double> numbers;
        std::ranges::transform(rows, std::back_inserter(numbers), [column](const auto& row) { return row[column]; });
        record.setValue(*columns[column], Numbers(std::move(numbers)));
    }
}

} // namespace orrery
