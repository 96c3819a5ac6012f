#include "core/io/web/page_motion.h"

#include "core/io/code/code_writer.h"
#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {
namespace {

/// By slot: these nodes, and all that have a say in where they are.
std::vector<bool> upstreamOf(const Rig& rig, std::vector<Slot> waiting) {
    std::vector<bool> found(rig.size());
    const auto add = [&](NodeId id) {
        if (rig.contains(id)) {
            waiting.push_back(rig.slot(id));
        }
    };
    while (!waiting.empty()) {
        const Slot slot = waiting.back();
        waiting.pop_back();
        if (slot == worldSlot || found[slot]) {
            continue;
        }
        found[slot] = true;
        waiting.push_back(rig.parent(slot));
        for (const auto& constraint : rig.constraints(slot)) {
            std::ranges::for_each(constraint->reads, add, &Constraint::Read::node);
            std::ranges::for_each(constraint->switches, add, &Constraint::FrameSwitch::node);
        }
        std::ranges::for_each(rig.joints(slot), [&](const Joint& joint) { add(joint.source.node); });
    }
    return found;
}

std::vector<bool> feedersOfBaked(const Scene& scene, const Rig& rig, const BakedMotion& baked) {
    std::vector<Slot> ends;
    for (Slot slot = 1; slot < rig.size(); ++slot) {
        const bool solves = std::ranges::count(rig.constraints(slot), Aspect::Joints, &Constraint::writes) > 0;
        if (solves || baked.has(rig, slot) || (rig.isStepped() && scene.node(rig.id(slot)).values[nodes::solid])) {
            ends.push_back(slot);
        }
    }
    return upstreamOf(rig, std::move(ends));
}

/// The code has that stretch as numbers.
bool stretchesAPathsTurn(const Rig& rig, const FieldAddress& field) {
    return (field.property == &nodes::scale || field.property == &nodes::shear) &&
           std::ranges::any_of(rig.constraints(rig.slot(field.address.node)), [](const auto& constraint) {
               const auto* path = std::get_if<PathDescription>(&constraint->description);
               return path && path->look;
           });
}

PageJson sliderJson(const Scene& scene, const Slider& slider, int place) {
    return {{"place", place},
            {"label", slider.label},
            {"step", slider.step},
            {"first", slider.firstNotch},
            {"last", slider.lastNotch},
            {"start", slider.number.valueIn(scene)},
            {"isAngle", slider.number.isAngleIn(scene)}};
}

} // namespace

Dialect pageDialect() {
    Dialect dialect = threeDialect();
    dialect.ownFunctions["turned"] = "";
    std::ranges::for_each(dialect.ownFunctions, [](auto& function) { function.second = ""; });
    dialect.identity = "product()";
    // The page knows the nodes by their order, so no name gets into its code.
    dialect.literal = [](const QString&) { return QString(); };
    dialect.entry = "%1%2,\n";
    return dialect;
}

PageMotion::PageMotion(const Scene& scene, const Evaluator& evaluator, const BakedMotion& baked,
                       const std::vector<Slider>& wanted)
    : scene_(scene), evaluator_(evaluator), rig_(evaluator.rig()), baked_(baked),
      feedsBaked_(feedersOfBaked(scene, rig_, baked)) {
    const auto offer = [&](const NumberAddress& number, const QString& label) {
        if (feedsBaked(number.field.address.node) || stretchesAPathsTurn(rig_, number.field)) {
            leftOff_ << label;
            return false;
        }
        places_.try_emplace({number.field.address, number.field.property, number.component},
                            static_cast<int>(places_.size()));
        return true;
    };
    for (const Joint& joint : rig_.joints()) {
        if (!joint.mimics()) {
            offer({{joint.address, &joint::value}}, joint::shownName(scene, joint.address));
        }
    }
    std::ranges::copy_if(wanted, std::back_inserter(sliders_),
                         [&](const Slider& slider) { return offer(slider.number, slider.label); });
    for (const KeyboardUse& use : rig_.keyboardUses()) {
        if (!isLive(use.control.keyCode)) {
            leftOff_ << chordName(use.control.keyCode);
        }
    }
}

bool PageMotion::isLive(int keyCode) const {
    const auto steers = [&](const KeyboardUse& use) { return use.caption && use.control.keyCode == keyCode; };
    for (Slot slot = 1; slot < rig_.size(); ++slot) {
        if (feedsBaked_[slot] && std::ranges::any_of(rig_.factors(slot), [&](const Factor& factor) {
                return factor.clock.keyCode == keyCode;
            })) {
            return false;
        }
    }
    return std::ranges::none_of(rig_.keyboardUses(), steers);
}

bool PageMotion::dependOnBaked(const std::vector<NodeId>& ids) const {
    std::vector<Slot> ends;
    std::ranges::transform(ids, std::back_inserter(ends), [this](NodeId id) { return rig_.slot(id); });
    const std::vector<bool> upstream = upstreamOf(rig_, std::move(ends));
    return std::ranges::any_of(std::views::iota(1, rig_.size()),
                               [&](Slot slot) { return upstream[slot] && baked_.has(rig_, slot); });
}

std::optional<int> PageMotion::placeOf(const NumberAddress& number) const {
    const auto found = places_.find({number.field.address, number.field.property, number.component});
    return found == places_.end() ? std::nullopt : std::optional(found->second);
}

QString PageMotion::number(const NumberAddress& number, const QString& own) const {
    const std::optional<int> place = placeOf(number);
    return place ? QStringLiteral("given(%1, %2)").arg(QString::number(*place), own) : own;
}

QString PageMotion::clock(const KeyboardControl& control) const {
    const std::vector<KeyboardUse>& uses = rig_.keyboardUses();
    return QStringLiteral("clockAt(%1, t)").arg(std::ranges::find(uses, control, &KeyboardUse::control) - uses.begin());
}

std::optional<QString> PageMotion::handover(double seconds, Slot holder, Slot node) const {
    return QStringLiteral("handedAt(%1, %2, %3)").arg(exactText(seconds)).arg(holder).arg(node);
}

QString PageMotion::code(Tables& tables) const {
    Scene inPlay = scene_;
    bringIntoPlay(inPlay, sliders_);
    std::vector<NodeId> owners;
    std::ranges::transform(sliders_, std::back_inserter(owners),
                           [](const Slider& slider) { return slider.number.field.address.node; });
    const Evaluator evaluator(rig_.edited(inPlay, owners), scene_.input);
    FactorWriter writer(inPlay, evaluator.rig(), baked_, *this, tables);
    QStringList values;
    std::ranges::transform(evaluator.rig().joints(), std::back_inserter(values),
                           [&](const Joint& joint) { return writer.jointValue(joint); });
    return "{pose(t) {\n" + poseStatements(inPlay, evaluator, baked_, *this, tables) + "}, joints: (t) => [" +
           values.join(", ") + "]}";
}

PageJson PageMotion::jointsJson() const {
    PageJson list = PageJson::array();
    for (const Joint& joint : rig_.joints()) {
        const Record& record = scene_.record(joint.address);
        const NumberAddress number{{joint.address, &joint::value}};
        PageJson& json = list.emplace_back(PageJson{{"name", jointName(scene_, joint.address)},
                                                    {"node", scene_.name(joint.address.node)},
                                                    {"slot", rig_.slot(joint.address.node)},
                                                    {"min", record[joint::minimum]},
                                                    {"max", record[joint::maximum]},
                                                    {"mimics", joint.mimics()}});
        if (const std::optional<int> place = placeOf(number); place && record[animators::enabled]) {
            // Where there is no limit, the slider ends where a new one of a step would.
            const Record usual = newSlider(scene_, number);
            const auto end = [&](const Typed<double>& limit, const Typed<double>& otherwise) {
                return record.isInitial(limit) ? usual[otherwise] : record[limit];
            };
            json["place"] = *place;
            if (const Result<Slider> slider = sliderOver(scene_, number, end(joint::minimum, sliders::minimum),
                                                         end(joint::maximum, sliders::maximum))) {
                json["slider"] = sliderJson(scene_, *slider, *place);
            }
        }
    }
    return list;
}

PageJson PageMotion::clocksJson() const {
    PageJson list = PageJson::array();
    for (const KeyboardUse& use : rig_.keyboardUses()) {
        PageJson& json = list.emplace_back(PageJson{{"key", chordName(use.control.keyCode)},
                                                    {"cap", shownKey(use.control.keyCode)},
                                                    {"slot", rig_.slot(use.node)},
                                                    {"isToggle", use.control.mode == KeyboardMode::Toggle},
                                                    {"isLive", isLive(use.control.keyCode)}});
        for (const KeyboardClock::Piece& piece : evaluator_.keyboard().clock(use.control).pieces()) {
            json["pieces"].push_back({{"first", piece.first}, {"rate", piece.rate}, {"before", piece.before}});
        }
    }
    return list;
}

PageJson PageMotion::slidersJson() const {
    PageJson list = PageJson::array();
    for (const Slider& slider : sliders_) {
        list.push_back(sliderJson(scene_, slider, placeOf(slider.number).value()));
    }
    return list;
}

} // namespace orrery
