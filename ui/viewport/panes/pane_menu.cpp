#include "ui/viewport/panes/pane_menu.h"

#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/forms/namesakes.h"
#include "ui/viewport/panes/pane_model.h"
#include "ui/widgets/plain_text.h"

#include <QActionGroup>
#include <QMenu>

namespace orrery {
namespace {

/// In a larger scene the menu lists the grids that are on and the current node.
constexpr std::size_t mostListedNodes = 20;

} // namespace

void addGridActions(QMenu& menu, PaneModel& model) {
    const Scene& scene = model.workspace().scene();
    const PaneState& state = model.state();
    std::vector<NodeId> frames;
    if (scene.size() <= mostListedNodes) {
        frames = scene.subtree(worldId);
    } else {
        std::set<NodeId> atHand = state.otherGrids;
        atHand.insert({worldId, model.frame(), model.workspace().selection().current()});
        std::ranges::copy_if(scene.subtree(worldId), std::back_inserter(frames),
                             [&](NodeId id) { return atHand.contains(id); });
    }
    const Rig& rig = model.workspace().compiled().rig();
    const Namesakes namesakes(scene, rig);
    for (const NodeId id : frames) {
        const auto isAbove = [&](NodeId other) { return other != id && rig.isWithin(rig.slot(id), rig.slot(other)); };
        const QString indent(std::ranges::count_if(frames, isAbove), u'\u2003');
        const QString hint = namesakes.hintFor(id);
        const QString text = indent + menuText(shownName(scene, id)) + (hint.isEmpty() ? hint : u'\t' + menuText(hint));
        QAction* action = menu.addAction(text, &model, [&model, id] { model.toggleGridOf(id); });
        action->setCheckable(true);
        action->setChecked(id == model.frame() ? state.options[panes::grid] : state.otherGrids.contains(id));
    }
    menu.addSeparator();
    addChoiceActions(menu, model, panes::gridPlane);
}

void addChoiceActions(QMenu& menu, PaneModel& model, const Property& option) {
    std::vector<std::pair<QString, Value>> choices;
    for (const Choice& choice : option.choices) {
        choices.emplace_back(translatedLabel(choice.label), static_cast<int>(choices.size()));
    }
    if (&option == &panes::fov) {
        for (const double degrees :
             std::set{20.0, 30.0, Camera().fov, 45.0, 60.0, 90.0, model.state().options[panes::fov]}) {
            const Notation notation = Notation::angle(model.workspace().tools()[tools::angles]);
            choices.emplace_back(roundedNumber(notation.shown(degrees), 3) + notation.unit(), degrees);
        }
    }
    QActionGroup* group = nullptr;
    const auto offer = [&](QAction* action, bool isChosen, const QString& help) {
        action->setCheckable(true);
        action->setChecked(isChosen);
        action->setToolTip(help);
        // Owned by an action, so that it goes when the menu is cleared.
        group = group ? group : new QActionGroup(action);
        group->addAction(action);
    };
    const bool fitsMore = &option == &panes::labels && model.state().fitsMoreLabels;
    if (&option == &panes::labels) {
        offer(menu.addAction(Text::tr("A Few"), &model, &PaneModel::fitMoreLabels), fitsMore,
              Text::tr("Label the selection, and as many more nodes as fit well"));
    }
    for (const auto& [label, value] : choices) {
        offer(menu.addAction(label, &model, [&model, &option, value = value] { model.setOption(option, value); }),
              !fitsMore && model.state().options.value(option) == value, translatedLabel(option.help));
    }
}

} // namespace orrery
