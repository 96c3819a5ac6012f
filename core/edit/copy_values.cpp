#include "core/edit/copy_values.h"

#include "core/animators/animator.h"
#include "core/scene/instance.h"

#include <QFileInfo>

#include <numeric>

namespace orrery {
namespace {

constexpr std::array listParts{Part::Shape, Part::Animator};

template <class Visit>
void forEachDifference(const Record& own, const Record& other, Visit visit) {
    for (const auto& [property, value] : own.entries()) {
        if (value != other.value(*property)) {
            visit(*property);
        }
    }
    for (const Record::Entry& entry : other.entries()) {
        if (own.isInitial(*entry.property)) {
            visit(*entry.property);
        }
    }
}

/// For each of the node's records, the index of the source's that it stands for, or -1. Records have no ids, so they
/// are known by their values, and else by their kinds.
std::vector<int> matchesOf(const Node& own, Part part, const std::vector<Record>& sources) {
    const std::vector<Record>& records = own.parts(part);
    const QStringList overrides = own.values[instance::overrides];
    const auto isSame = [&](int index, const Record& source) {
        bool same = true;
        forEachDifference(records[index], source, [&](const Property& property) {
            same = same && overrides.contains(overridePath(part, index, property));
        });
        return same;
    };
    std::vector<int> matches(records.size(), -1);
    const auto match = [&](const auto& fits) {
        for (int index = 0; index < std::ssize(records); ++index) {
            for (int other = 0; matches[index] < 0 && other < std::ssize(sources); ++other) {
                if (&records[index].schema() == &sources[other].schema() && std::ranges::count(matches, other) == 0 &&
                    fits(index, other)) {
                    matches[index] = other;
                }
            }
        }
    };
    match([&](int index, int other) { return index == other && isSame(index, sources[other]); });
    match([&](int index, int other) { return isSame(index, sources[other]); });
    if (haveSameKinds(records, sources) && std::ranges::count(matches, -1) > 0) {
        // Values have changed, and not the order.
        std::iota(matches.begin(), matches.end(), 0);
    }
    match([](int, int) { return true; });
    return matches;
}

/// Returns the paths of the values that it has kept.
QStringList keepOverrides(const Node& own, Part part, std::vector<Record>& wanted) {
    const QStringList overrides = own.values[instance::overrides];
    if (overrides.contains(overridePath(part))) {
        wanted = own.parts(part);
        return {overridePath(part)};
    }
    QStringList kept;
    const std::vector<int> matches = overrides.isEmpty() ? std::vector<int>() : matchesOf(own, part, wanted);
    for (int index = 0; index < std::ssize(matches); ++index) {
        const Record& record = own.parts(part)[index];
        for (const Property* property : record.schema().properties) {
            if (matches[index] >= 0 && overrides.contains(overridePath(part, index, *property))) {
                for (const Property* each :
                     part == Part::Animator ? inseparableFrom(record, *property) : std::vector{property}) {
                    wanted[matches[index]].setValue(*each, record.value(*each));
                }
                kept << overridePath(part, matches[index], *property);
            }
        }
    }
    return kept;
}

/// A project has its own copies of meshes, which are of more use than the path of one that its source has lost.
void keepFilesThatTheSourceLacks(const std::vector<Record>& own, std::vector<Record>& wanted) {
    for (std::size_t index = 0; haveSameKinds(own, wanted) && index < own.size(); ++index) {
        for (const auto& [property, value] : own[index].entries()) {
            if (const Value& other = wanted[index].value(*property);
                property->type == ValueType::File && other != value) {
                const QFileInfo lost(std::get<QString>(other));
                if (lost.fileName() == QFileInfo(std::get<QString>(value)).fileName() && !lost.exists() &&
                    QFileInfo::exists(std::get<QString>(value))) {
                    wanted[index].setValue(*property, value);
                }
            }
        }
    }
}

} // namespace

QString overridePath(Part part) {
    return part == Part::Shape ? QStringLiteral("shapes") : QStringLiteral("animators");
}

QString overridePath(Part part, int index, const Property& property) {
    const QString path = QString::fromStdString(property.path());
    return part == Part::Node ? path : overridePath(part) + u'.' + QString::number(index) + u'.' + path;
}

bool canFollow(const Node& own, const Property& property) {
    const bool placesIt = &property == &nodes::name || &property == &nodes::position || &property == &nodes::rotation ||
                          &property == &nodes::rotationOrder;
    return !instance::describesLink(property) && !(placesIt && instance::isCopy(own));
}

Node following(const Node& own, const Node& source, const IdMap& copyOf) {
    Node wanted{own.id, own.parent, own.values, source.shapes, source.animators};
    if (!linksOf(wanted).empty()) {
        relink(wanted, copyOf);
    }
    QStringList overrides = own.values[instance::overrides];
    forEachDifference(own.values, source.values, [&](const Property& property) {
        if (canFollow(own, property) &&
            (overrides.isEmpty() || !overrides.contains(overridePath(Part::Node, 0, property)))) {
            wanted.values.setValue(property, source.values.value(property));
        }
    });
    keepFilesThatTheSourceLacks(own.shapes, wanted.shapes);
    if (!overrides.isEmpty()) {
        for (const Part part : listParts) {
            overrides.removeIf([&](const QString& path) { return path.startsWith(overridePath(part)); });
            overrides << keepOverrides(own, part, wanted.parts(part));
        }
        if (const QStringList before = own.values[instance::overrides];
            !std::ranges::is_permutation(overrides, before)) {
            wanted.values.set(instance::overrides, overrides);
        }
    }
    return wanted;
}

bool haveSameKinds(const std::vector<Record>& first, const std::vector<Record>& second) {
    return std::ranges::equal(first, second,
                              [](const Record& a, const Record& b) { return &a.schema() == &b.schema(); });
}

QStringList differingPaths(const Node& own, const Node& other) {
    NodeEdits edits;
    edits.add(own, other);
    QStringList paths;
    for (const auto& [address, property, value] : edits.values) {
        if (canFollow(own, *property)) {
            paths << overridePath(address.part, address.index, *property);
        }
    }
    for (const auto& [part, lists] : edits.lists) {
        paths << overridePath(part);
    }
    return paths;
}

void NodeEdits::add(const Node& own, const Node& wanted) {
    const auto addValues = [this](const Address& address, const Record& from, const Record& to) {
        forEachDifference(
            from, to, [&](const Property& property) { values.push_back({address, &property, to.value(property)}); });
    };
    addValues({own.id}, own.values, wanted.values);
    for (const Part part : listParts) {
        if (!haveSameKinds(own.parts(part), wanted.parts(part))) {
            lists[part].ids.push_back(own.id);
            lists[part].records.push_back(wanted.parts(part));
            continue;
        }
        for (int index = 0; index < std::ssize(own.parts(part)); ++index) {
            addValues({own.id, part, index}, own.parts(part)[index], wanted.parts(part)[index]);
        }
    }
}

} // namespace orrery
