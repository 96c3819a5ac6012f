#pragma once

#include "core/io/code/outside_values.h"
#include "core/io/code/periods.h"
#include "core/io/code/tables.h"

namespace orrery {

/// Writes the factors that need no other node as calls: constants, keys, joints, waves and formulas.
class FactorWriter {
public:
    FactorWriter(const Scene& scene, const Rig& rig, const BakedMotion& baked, const OutsideValues& outside,
                 Tables& tables);

    /// What stands for the node in the names of variables. It follows a prefix, so it is no keyword, and only ASCII
    /// letters and digits get in.
    const QString& nameOf(Slot slot) const { return names_[slot]; }

    /// `inputs` has the code for each name that its formula reads, in lower case.
    QStringList calls(Slot slot, const Factor& factor, std::map<QString, QString> inputs = {});
    /// The product of constants or keys.
    QString product(Slot slot, const Factors& factors);

    QString number(const FieldAddress& field, const KeyedNumber& number, const QString& name);
    QString weight(const Address& animator, const Weight& weight);
    /// It needs no brackets around it.
    QString jointValue(const Joint& joint);
    QString vector(const Vec3& vector);

private:
    QStringList ownCalls(Slot slot, const Factor& factor);
    QStringList drivenCalls(const Factor& factor, const QString& formula, const std::map<QString, QString>& variables);

    const Scene& scene_;
    const Rig& rig_;
    const BakedMotion& baked_;
    const OutsideValues& outside_;
    Tables& tables_;
    Translator& translator_;
    std::vector<QString> names_;
};

} // namespace orrery
