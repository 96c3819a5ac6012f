#pragma once

#include "core/io/code/factor_writer.h"
#include "core/io/web/page_json.h"

namespace orrery {

/// The code of the page calls the helpers of web/factors.ts.
Dialect pageDialect();

/// One scene's motion as the page plays it: code from the same writer as the exports, which takes the values of joints
/// and sliders, the clocks of keys and the offsets of handovers from the page.
class PageMotion : private OutsideValues {
public:
    /// `wanted` are the step's sliders. Those that would feed baked motion are left off.
    PageMotion(const Scene& scene, const Evaluator& evaluator, const BakedMotion& baked,
               const std::vector<Slider>& wanted);

    /// An object with the functions `pose` and `joints`.
    QString code(Tables& tables) const;
    PageJson jointsJson() const;
    PageJson clocksJson() const;
    PageJson slidersJson() const;
    /// Where the page keeps the number, if it can change there.
    std::optional<int> placeOf(const NumberAddress& number) const;

    /// The labels of the sliders, the joints and the keys that are left off.
    const std::vector<Slider>& sliders() const { return sliders_; }
    const QStringList& leftOff() const { return leftOff_; }
    bool dependOnBaked(const std::vector<NodeId>& ids) const;

private:
    QString number(const NumberAddress& number, const QString& own) const override;
    QString clock(const KeyboardControl& control) const override;
    std::optional<QString> handover(double seconds, Slot holder, Slot node) const override;

    bool feedsBaked(NodeId id) const { return feedsBaked_[rig_.slot(id)]; }
    bool isLive(int keyCode) const;

    const Scene& scene_;
    const Evaluator& evaluator_;
    const Rig& rig_;
    const BakedMotion& baked_;
    /// By slot.
    std::vector<bool> feedsBaked_;
    std::vector<Slider> sliders_;
    std::map<std::tuple<Address, const Property*, int>, int> places_;
    QStringList leftOff_;
};

} // namespace orrery
