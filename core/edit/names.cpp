#include "core/edit/names.h"

#include <QRegularExpression>

namespace orrery {

QString numbered(const QString& name, int places) {
    static const QRegularExpression lastDigits(QStringLiteral("[0-9]{1,15}\\z"));
    if (places == 0) {
        return name;
    }
    const QString digits = lastDigits.match(name).captured();
    const qlonglong number = (digits.isEmpty() ? 1 : digits.toLongLong()) + places;
    return name.chopped(digits.size()) + QString::number(number).rightJustified(digits.size(), u'0');
}

SiblingNames::SiblingNames(const Scene& scene, NodeId parent) {
    taken_.reserve(std::ssize(scene.children(parent)));
    for (const NodeId sibling : scene.children(parent)) {
        taken_.insert(scene.name(sibling));
    }
}

int SiblingNames::claimPlace(const QString& name) {
    int& place = lastPlaces_[name];
    while (taken_.contains(numbered(name, place))) {
        ++place;
    }
    taken_.insert(numbered(name, place));
    return place;
}

} // namespace orrery
