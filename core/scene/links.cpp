#include "core/scene/links.h"

#include "core/scene/table.h"

namespace orrery {
namespace {

void addLinks(std::vector<NodeId>& ids, const Record& record) {
    for (const auto& [property, value] : record.entries()) {
        addLinks(ids, *property, value);
    }
}

} // namespace

void addLinks(std::vector<NodeId>& ids, const Property& property, const Value& value) {
    if (!property.isLink()) {
        return;
    }
    if (const auto* records = std::get_if<Records>(&value)) {
        std::ranges::for_each(records->all(), [&](const Record& record) { addLinks(ids, record); });
        return;
    }
    const auto* one = std::get_if<double>(&value);
    for (const double number : one ? std::span(one, 1) : std::get<Numbers>(value).all()) {
        if (asId(number) != worldId) {
            ids.push_back(asId(number));
        }
    }
}

std::vector<NodeId> linksOf(const Record& record) {
    std::vector<NodeId> ids;
    addLinks(ids, record);
    return ids;
}

std::vector<NodeId> linksOf(const Node& node) {
    std::vector<NodeId> ids;
    for (const Part part : {Part::Shape, Part::Animator}) {
        std::ranges::for_each(node.parts(part), [&](const Record& record) { addLinks(ids, record); });
    }
    return ids;
}

void relink(Record& record, const IdMap& newId) {
    const auto mapped = [&](double old) { return asId(old) == worldId ? 0 : static_cast<double>(newId(asId(old))); };
    for (const Property* property : record.schema().properties) {
        if (property->type == ValueType::Link) {
            record.setValue(*property, mapped(std::get<double>(record.value(*property))));
        } else if (property->type == ValueType::Records) {
            std::vector<Record> items = std::get<Records>(record.value(*property)).all();
            std::ranges::for_each(items, [&](Record& item) { relink(item, newId); });
            record.setValue(*property, Records(std::move(items)));
        } else if (property->type == ValueType::Links) {
            const Numbers old = std::get<Numbers>(record.value(*property));
            std::vector<double> ids;
            std::ranges::transform(old.all(), std::back_inserter(ids), mapped);
            record.setValue(*property, Numbers(ids));
            if (property->isColumn) {
                TableRows rows = rowsOf(record);
                std::erase_if(rows, [&](const auto& each) {
                    const std::size_t row = &each - rows.data();
                    return row < ids.size() && ids[row] == 0 && old.all()[row] != 0;
                });
                setRows(record, rows);
            }
        }
    }
}

void relink(Node& node, const IdMap& newId) {
    for (const Part part : {Part::Shape, Part::Animator}) {
        std::ranges::for_each(node.parts(part), [&](Record& record) { relink(record, newId); });
    }
}

} // namespace orrery
