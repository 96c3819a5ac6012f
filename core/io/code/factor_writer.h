#pragma once

#include "core/io/code/periods.h"
#include "core/io/code/tables.h"

namespace orrery {

/// Writes the factors that need no other node as calls: constants, keys, joints, waves and formulas.
class FactorWriter {
public:
    /// `names` has, by slot, what stands for each node in the names of variables.
    FactorWriter(const Rig& rig, const BakedMotion& baked, const std::vector<QString>& names, Translator& translator,
                 Tables& tables)
        : rig_(rig), baked_(baked), names_(names), translator_(translator), tables_(tables) {}

    /// `inputs` has the code for each name that its formula reads, in lower case.
    QStringList calls(Slot slot, const Factor& factor, std::map<QString, QString> inputs = {});
    /// The product of constants or keys.
    QString product(Slot slot, const Factors& factors);

    QString number(const KeyedNumber& number, const QString& name);
    QString weight(Slot slot, const Weight& weight);
    /// It needs no brackets around it.
    QString jointValue(const Joint& joint);
    QString vector(const Vec3& vector);

private:
    QStringList ownCalls(Slot slot, const Factor& factor);
    QStringList drivenCalls(const Factor& factor, const QString& formula, const std::map<QString, QString>& variables);

    const Rig& rig_;
    const BakedMotion& baked_;
    const std::vector<QString>& names_;
    Translator& translator_;
    Tables& tables_;
};

} // namespace orrery
