#include "core/scene/property.h"

#include "core/scene/record.h"
#include "core/text/formula.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <glm/gtc/type_ptr.hpp>

#include <cmath>

namespace orrery {
namespace {

Outcome checkNumber(const Property& property, double number) {
    const Range& range = property.range;
    if (!std::isfinite(number)) {
        return failure(Text::tr("must be a finite number"));
    }
    if ((property.type == ValueType::Integer || property.isLink()) && number != std::floor(number)) {
        return failure(Text::tr("must be a whole number"));
    }
    if (range.excludesMinimum && number <= range.minimum) {
        return failure(range.minimum == 0 ? Text::tr("must be greater than zero")
                                          : Text::tr("must be greater than %1").arg(significantNumber(range.minimum)));
    }
    if (number < range.minimum) {
        return failure(Text::tr("must be at least %1").arg(significantNumber(range.minimum)));
    }
    if (number > range.maximum) {
        return failure(Text::tr("must be at most %1").arg(QString::fromStdString(exactNumber(range.maximum))));
    }
    return {};
}

template <class Vector>
Outcome checkVector(const Property& property, const Vector& vector) {
    for (int component = 0; component < Vector::length(); ++component) {
        if (Outcome outcome = checkNumber(property, vector[component]); !outcome) {
            return outcome;
        }
    }
    if (property.isDirection && vector == Vector(0)) {
        return failure(Text::tr("must not be zero, since it gives a direction"));
    }
    return {};
}

} // namespace

Numbers Numbers::timesEach(const glm::dvec4& factors, int length) const {
    std::vector<double> products;
    for (const double number : all()) {
        products.push_back(number * factors[static_cast<int>(products.size() % length)]);
    }
    return Numbers(std::move(products), width_);
}

Records::Records(std::vector<Record> list) : list_(std::make_shared<const std::vector<Record>>(std::move(list))) {}

const std::vector<Record>& Records::all() const {
    static const std::vector<Record> none;
    return list_ ? *list_ : none;
}

bool Records::operator==(const Records& other) const {
    return all() == other.all();
}

bool Property::isLink() const {
    return type == ValueType::Link || type == ValueType::Links || (items && items->hasLinks());
}

int Property::sinceWith(const Value& value) const {
    switch (type) {
    case ValueType::Choice:
    case ValueType::Choices:
        // A list of choices came with version 2.
        return std::max(since, std::holds_alternative<int>(value) ? choices.at(std::get<int>(value)).since : 2);
    case ValueType::Formula:
        return std::max(since, Formula::versionNeededBy(std::get<QString>(value)));
    default:
        return since;
    }
}

Outcome Property::check(const Value& value, const Record* owner) const {
    switch (type) {
    case ValueType::Formula:
        if (value == initial) {
            // That may be no formula at all.
            return {};
        }
        return Formula::compile(std::get<QString>(value), owner && variables ? variables(*owner) : QStringList())
            .map([](const auto&) {})
            .map_error(&FormulaError::inWords);
    case ValueType::Number:
    case ValueType::Integer:
    case ValueType::Link:
        return isOptional() && value == initial ? Outcome() : checkNumber(*this, std::get<double>(value));
    case ValueType::Pair:
        return checkVector(*this, std::get<Vec2>(value));
    case ValueType::Vector:
        return checkVector(*this, std::get<Vec3>(value));
    case ValueType::List:
    case ValueType::Links:
        for (const double number : isColumn ? std::get<Numbers>(value).all() : std::span<const double>()) {
            if (Outcome outcome = checkNumber(*this, number); !outcome) {
                return outcome;
            }
        }
        return {};
    default:
        return {};
    }
}

std::span<double> numbersIn(Value& value) {
    if (auto* vector = std::get_if<Vec3>(&value)) {
        return {glm::value_ptr(*vector), 3};
    }
    if (auto* pair = std::get_if<Vec2>(&value)) {
        return {glm::value_ptr(*pair), 2};
    }
    auto* number = std::get_if<double>(&value);
    return {number, number ? 1U : 0U};
}

} // namespace orrery
