#include "ui/timeline/curves/curve_editor.h"

#include "ui/timeline/curves/curve_canvas.h"
#include "ui/timeline/curves/curve_legend.h"
#include "ui/timeline/curves/key_fields.h"
#include "ui/widgets/command.h"
#include "ui/widgets/icon_button.h"
#include "ui/widgets/plain_text.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>

namespace orrery {

CurveEditor::CurveEditor(Workspace& workspace, const SelectedTracks& tracks, TimeRange& range, QMenu& menu)
    : model_(new CurveModel(workspace, tracks, range, this)), canvas_(new CurveCanvas(*model_)) {
    setAccessibleName(tr("Curve editor"));
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(canvas_);
    addChoiceCommands(menu);
    addViewCommands(menu);
    connect(canvas_, &CurveCanvas::menuRequested, &menu, [&menu](const QPoint& position) { menu.popup(position); });

    QToolButton* frameAll = iconButton("whole", tr("Fit all the curves into the plot"));
    connect(frameAll, &QToolButton::clicked, canvas_, &CurveCanvas::frameAll);
    QToolButton* close = iconButton("remove", tr("Close the curve editor"));
    connect(close, &QToolButton::clicked, this, &CurveEditor::closeRequested);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(new KeyFields(*model_));
    for (QToolButton* button : {frameAll, menuButton("more", tr("What can be done with the keys"), &menu), close}) {
        row->addWidget(button);
    }
    QLabel* title = plainLabel(tr("Curves"), "hint");
    title->setIndent(6);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(2, 3, 3, 0);
    grid->setSpacing(2);
    grid->addWidget(title, 0, 0);
    grid->addLayout(row, 0, 1);
    grid->addWidget(new CurveLegend(*model_), 1, 0);
    grid->addWidget(canvas_, 1, 1);
    grid->setRowStretch(1, 1);

    refreshSoon_.setSingleShot(true);
    connect(&refreshSoon_, &QTimer::timeout, this, &CurveEditor::refreshCommands);
    connect(model_, &CurveModel::changed, &refreshSoon_, qOverload<>(&QTimer::start));
    connect(&menu, &QMenu::aboutToShow, this, &CurveEditor::refreshCommands);
    refreshCommands();
}

QAction* CurveEditor::needs(const std::function<bool()>& applies, QAction* action) {
    // The window has the same keys for nodes, so the panel listens for these itself.
    action->setShortcutContext(Qt::WidgetShortcut);
    return commands_.emplace_back(action, applies).first;
}

void CurveEditor::refreshCommands() {
    for (const auto& [action, applies] : commands_) {
        action->setEnabled(isVisible() && applies());
    }
}

bool CurveEditor::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        refreshSoon_.start();
    }
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    return (isKey && takeKey(*static_cast<QKeyEvent*>(event))) || QWidget::event(event);
}

/// It takes the keys of disabled commands too, so that Delete with no keys chosen does not delete the node.
bool CurveEditor::takeKey(QKeyEvent& event) {
    const auto command = std::ranges::find(commands_, QKeySequence(event.keyCombination()),
                                           [](const auto& each) { return each.first->shortcut(); });
    const bool dropsChoice = event.key() == Qt::Key_Escape && !model_->choice().empty();
    if (command == commands_.end() && !dropsChoice) {
        return false;
    }
    event.accept();
    if (event.type() == QEvent::KeyPress && dropsChoice) {
        model_->choose({});
    } else if (event.type() == QEvent::KeyPress && command->second()) {
        refreshCommands();
        command->first->trigger();
    }
    return true;
}

void CurveEditor::addChoiceCommands(QMenu& menu) {
    const auto hasChoice = [this] { return !model_->choice().empty(); };
    const auto copy = [this] {
        if (!model_->choice().empty()) {
            clipboard_.copy(model_->workspace().scene(), model_->choice());
            refreshCommands();
        }
    };
    const auto cut = [this, copy] {
        copy();
        model_->apply(tr("Cut keys"), deleteKeys);
    };
    needs(hasChoice,
          addCommand(
              menu,
              {"cut-keys", tr("Cu&t the Keys"), tr("Copy the chosen keys, and delete them"), {Qt::CTRL | Qt::Key_X}},
              cut));
    needs(hasChoice,
          addCommand(menu, {"copy-keys", tr("&Copy the Keys"), tr("Copy the chosen keys"), {Qt::CTRL | Qt::Key_C}},
                     copy));
    needs([this] { return !clipboard_.isEmpty(); },
          addCommand(menu,
                     {"paste-keys",
                      tr("&Paste the Keys"),
                      tr("Give the selection the copied keys, from this frame on"),
                      {Qt::CTRL | Qt::Key_V}},
                     [this] { paste(); }));
    needs(hasChoice,
          addCommand(menu,
                     {"delete-chosen-keys", tr("&Delete the Keys"), tr("Delete the chosen keys"), {Qt::Key_Delete}},
                     [this] { model_->apply(tr("Delete keys"), deleteKeys); }));
    needs([this] { return !model_->tracks().empty(); }, addCommand(menu,
                                                                   {"choose-all-keys",
                                                                    tr("Choose &All Keys"),
                                                                    tr("Choose every key of the curves that show"),
                                                                    {Qt::CTRL | Qt::Key_A}},
                                                                   [this] { model_->chooseAll(); }));
    menu.addSeparator();
    for (const Easing& easing : easings()) {
        needs(hasChoice,
              addCommand(menu, {QStringLiteral("easing-") + easing.key, tr("Easing: %1").arg(easing.name), easing.help},
                         [this, wanted = easing.interpolation] { setChosenEasing(*model_, wanted); }));
    }
}

void CurveEditor::addViewCommands(QMenu& menu) {
    const auto hasCurves = [this] { return !model_->tracks().empty(); };
    menu.addSeparator();
    needs(hasCurves, addCommand(menu,
                                {"frame-keys",
                                 tr("&Frame the Keys"),
                                 tr("Fill the plot with the chosen keys, or with all of them"),
                                 {Qt::Key_F}},
                                [this] { canvas_->frameChosen(); }));
    needs(hasCurves,
          addCommand(menu,
                     {"frame-curves", tr("Frame All C&urves"), tr("Fit all the curves into the plot"), {Qt::Key_Home}},
                     [this] { canvas_->frameAll(); }));
    needs([this] { return model_->hidesAny(); },
          addCommand(menu, {"show-curves", tr("&Show the Hidden Curves"), tr("Show every curve of the legend")},
                     [this] { model_->showAll(); }));
}

void CurveEditor::paste() {
    Workspace& workspace = model_->workspace();
    workspace.clock().setPlaying(false);
    // The tracks change as the keys arrive.
    const std::vector<KeyTrack> shown = model_->selected().all();
    workspace.report(clipboard_
                         .paste(workspace.document(), workspace.exact().evaluator(), workspace.clock().moment(),
                                workspace.selection().ids(), shown)
                         .map([this](const KeyChoice& pasted) { model_->choose(pasted); }));
}

} // namespace orrery
