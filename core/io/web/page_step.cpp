#include "core/io/web/page_step.h"

#include "core/io/code/listing.h"
#include "core/io/project/value_json.h"
#include "core/lesson/caption.h"
#include "core/lesson/goal.h"
#include "core/lesson/step_symbols.h"
#include "core/overlays/overlay.h"
#include "core/shapes/shape.h"
#include "core/text/formula.h"
#include "core/text/numbers.h"

namespace orrery {
namespace {

/// Every value of it under its key in a file, with slots in place of ids.
PageJson recordJson(const Record& record, const Rig& rig) {
    PageJson json;
    for (const Property* property : record.schema().properties) {
        PageJson& value = json[property->key] = PageJson::parse(valueText(*property, record.value(*property)));
        // One that is no list counts as a list of itself.
        for (std::size_t index = 0; property->isLink() && index < value.size(); ++index) {
            PageJson& id = value.is_array() ? value[index] : value;
            id = rig.slot(id.get<NodeId>());
        }
    }
    return json;
}

PageJson paneJson(const PaneState& pane, const Scene& scene, const Rig& rig) {
    PageJson json = recordJson(pane.options, rig);
    json.update(
        {{"from", rig.slot(pane.frame(scene))}, {"otherGrids", PageJson::array()}, {"cameras", PageJson::object()}});
    for (const NodeId id : pane.otherGrids) {
        if (scene.contains(id)) {
            json["otherGrids"].push_back(rig.slot(id));
        }
    }
    for (const auto& [id, camera] : pane.cameras) {
        if (scene.contains(id)) {
            json["cameras"][std::to_string(rig.slot(id))] = recordJson(camera, rig);
        }
    }
    return json;
}

class StepWriter : private PageStep {
public:
    explicit StepWriter(const PageStep& parts) : PageStep(parts), step_(project.steps[index]), record_(step_.record) {}

    PageJson write() {
        return {{"name", record_[lesson::name]},
                {"caption", textJson(lesson::caption)},
                {"named", namedJson()},
                {"goal", goalJson()},
                {"board", boardJson()}};
    }

private:
    /// Null if it is no formula.
    PageJson formulaJson(const QString& formula) {
        const QStringList names = namesIn(record_);
        if (!Formula::compile(formula, names)) {
            return nullptr;
        }
        std::map<QString, QString> variables;
        for (const QString& name : names) {
            variables.emplace(name.toLower(), QStringLiteral("named[%1]").arg(variables.size()));
        }
        return formulas.add("(t, frame, named) => " + translator.translate(formula, variables).toStdString());
    }

    PageJson textJson(const Typed<QString>& text) {
        const Caption caption(record_, text);
        PageJson values = PageJson::array();
        std::ranges::for_each(caption.formulas(),
                              [&](const QString& formula) { values.push_back(formulaJson(formula)); });
        return {{"pieces", std::vector(caption.pieces().begin(), caption.pieces().end())}, {"formulas", values}};
    }

    PageJson namedJson() const {
        PageJson list = PageJson::array();
        for (const NamedValue& value : namedValuesOf(scene, record_)) {
            const auto* input = std::get_if<FormulaInput>(&value);
            if (input && input->joint.isEmpty()) {
                list.push_back({{"kind", "place"},
                                {"node", rig.slot(input->node)},
                                {"frame", rig.slot(input->frame)},
                                {"quantity", input->quantity}});
            } else if (input) {
                const Address address = jointNamed(scene, input->node, input->joint).value();
                list.push_back(
                    {{"kind", "joint"},
                     {"index", std::ranges::find(rig.joints(), address, &Joint::address) - rig.joints().begin()}});
            } else {
                const auto* number = std::get_if<NumberAddress>(&value);
                list.push_back({{"kind", "number"},
                                {"place", number ? motion.placeOf(*number).value_or(-1) : -1},
                                {"own", number ? number->valueIn(scene) : NAN}});
            }
        }
        return list;
    }

    PageJson goalJson() {
        if (!Goal::of(scene, record_)) {
            return nullptr;
        }
        PageJson goal{{"hint", record_.isInitial(goals::hint) ? PageJson() : textJson(goals::hint)}};
        if (!record_.isInitial(goals::node)) {
            goal["ghost"] = {{"node", rig.slot(record_[goals::node])},
                             {"frame", rig.slot(record_[goals::frame])},
                             {"matrix", pageMatrix(ghostOf(record_, {}))},
                             {"distance", record_[goals::distance]},
                             {"angle", record_[goals::angle]}};
        }
        if (!record_.isInitial(goals::formula)) {
            const Condition condition(record_[goals::formula], record_[goals::tolerance]);
            goal["condition"] = {{"isMet", formulaJson(condition.isMet)},
                                 {"gap", formulaJson(condition.gap)},
                                 {"tolerance", record_[goals::tolerance]}};
        }
        return goal;
    }

    PageJson symbolsJson() const {
        const Result<SymbolicProduct> product = record_[board::symbols] ? symbolsOf(step_, scene) : failure({});
        if (!product) {
            return nullptr;
        }
        PageJson json{{"factors", PageJson::array()},
                      {"legend", PageJson::array()},
                      {"matrix", product->matrix ? PageJson(textOf(*product->matrix, briefNumber)) : PageJson()}};
        for (const SymbolicProduct::Part& factor : product->factors) {
            json["factors"].push_back(
                {{"label", factor.label},
                 {"slot", rig.slot(factor.node)},
                 {"matrix", factor.hasSymbols ? PageJson(textOf(factor.matrix, briefNumber)) : PageJson()}});
        }
        for (const auto& [id, text] : product->legend(scene)) {
            json["legend"].push_back({{"slot", rig.slot(id)}, {"text", text}});
        }
        return json;
    }

    PageJson boardJson() const {
        const NodeId id = record_[board::node];
        if (id == worldId || !scene.contains(id) || !scene.contains(record_[board::frame])) {
            return nullptr;
        }
        PageJson json{{"node", rig.slot(id)},
                      {"frame", rig.slot(record_[board::frame])},
                      {"product", record_[board::product]},
                      {"matrix", record_[board::matrix]},
                      {"stepThrough", record_[board::stepping]},
                      {"point", record_[board::screen] ? pageVector(record_[board::point]) : PageJson()},
                      {"symbols", symbolsJson()},
                      {"code", PageJson::array()}};
        for (const CodeLine& line : listingOf(project.scene, project.steps, index)) {
            json["code"].push_back({{"text", line.text},
                                    {"slot", rig.slot(line.node)},
                                    {"isFactor", line.property != nullptr},
                                    {"isAdded", line.isAdded}});
        }
        if (const std::vector<Record>& all = scene.node(id).shapes; !all.empty()) {
            json["shape"] = {{"offset", pageVector(all.front()[shapes::offset])},
                             {"rotation", pageVector(all.front()[shapes::rotation])},
                             {"scale", pageVector(all.front()[shapes::scale])}};
        }
        return json;
    }

    const LessonStep& step_;
    const Record& record_;
};

} // namespace

PageJson viewJson(const ViewState& view, const Scene& scene, const Rig& rig) {
    PageJson json = recordJson(view.playback, rig);
    for (const PaneState& pane : view.panes) {
        json["panes"].push_back(paneJson(pane, scene, rig));
    }
    json["overlays"] = PageJson::array();
    for (const Record& overlay : view.overlays) {
        if (overlays::isWhole(overlay, scene)) {
            json["overlays"].emplace_back(recordJson(overlay, rig))["kind"] = overlay.schema().key;
        }
    }
    return json;
}

PageJson PageStep::json() const {
    return StepWriter(*this).write();
}

} // namespace orrery
