#include "tests/support/monkey.h"

#include "ui/shell/project/open_project.h"

#include <QMenuBar>

namespace orrery {

Monkey::Monkey(const QString& path, std::size_t seed) : random_(seed) {
    if (!editor.window().project().open(path)) {
        qFatal("%s", qPrintable(editor.bannerText()));
    }
    editor.window().activateWindow();
    editor.settle();
    editor.window().resize(1000, 600);
    editor.workspace().clock().setPlaying(false);
    mostNodes_ = std::max<std::size_t>(60, editor.scene().size() * 3 / 2);
    length_ = static_cast<int>(editor.workspace().clock().length());
    // These leave the window or its project, or pass the keys to something else.
    const QStringList barred{"new",         "new-window",  "open",           "save-as", "quit",
                             "full-screen", "recent",      "dark",           "light",   "language-",
                             "language-en", "language-ja", "shortcut-sheet", "manual",  "examples"};
    for (QAction* action : editor.window().menuBar()->findChildren<QAction*>()) {
        const QString name = action->objectName();
        if (!name.isEmpty() && !barred.contains(name)) {
            actions_ << action;
        }
    }
    QObject::connect(&dialogs_, &QTimer::timeout, [this] { answerDialog(); });
    dialogs_.start(5);
}

QString Monkey::act() {
    // Painting is most of the time taken.
    const bool paints = below(8) == 0;
    editor.window().setUpdatesEnabled(paints);
    // A presented lesson takes no edits.
    if (editor.workspace().document().lessonEditor().isPresenting() && below(12) == 0) {
        editor.action("leave-lesson")->trigger();
    }
    const QString done = doSomething();
    editor.settle();
    while (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
    for (QDialog* dialog : editor.window().findChildren<QDialog*>()) {
        if (dialog->isVisible()) {
            dialog->done(below(2));
        }
    }
    return paints ? done + "+paint" : done;
}

QString Monkey::doSomething() {
    switch (below(11)) {
    case 0:
    case 1:
        clickRow();
        return "row";
    case 2:
        drag();
        return "drag";
    case 3:
        return typeInField();
    case 4: {
        const Qt::Key key = pick(std::vector{Qt::Key_Z, Qt::Key_Z, Qt::Key_Y, Qt::Key_S});
        editor.press(key, Qt::ControlModifier);
        return QKeySequence(Qt::CTRL | key).toString();
    }
    case 5: {
        const Qt::Key key = pick(std::vector{Qt::Key_Space, Qt::Key_Up, Qt::Key_J, Qt::Key_Escape, Qt::Key_Left});
        QTest::keyClick(&editor.canvas(below(editor.window().panes().count())), key);
        return QKeySequence(key).toString();
    }
    case 6:
        editor.workspace().clock().seek(below(length_));
        return "seek";
    default:
        return trigger();
    }
}

QString Monkey::trigger() {
    QList<QPointer<QAction>> enabled = actions_;
    enabled.removeIf([](const QAction* action) { return !action || !action->isEnabled(); });
    // Copies of copies would soon be millions.
    QAction* action = editor.scene().size() < mostNodes_ ? pick(enabled).data() : editor.action("undo");
    const QString name = action->objectName();
    action->trigger();
    return name;
}

void Monkey::clickRow() {
    QWidget* rows = editor.outliner().viewport();
    QTest::mouseClick(rows, Qt::LeftButton,
                      pick(std::vector<Qt::KeyboardModifiers>{{}, {}, Qt::ControlModifier, Qt::ShiftModifier}),
                      {below(rows->width()), below(150)});
}

void Monkey::drag() {
    PaneCanvas& pane = editor.canvas();
    const Result<PosedScene> posed = editor.pane().posed();
    const std::optional<Gizmo> gizmo = posed ? editor.pane().gizmo(*posed) : std::nullopt;
    const Vec2 handle = gizmo ? pick(gizmo->shapes()).pixels.back() : Vec2(-1);
    const bool isOnHandle =
        glm::all(glm::greaterThan(handle, Vec2(1))) && handle.x < pane.width() && handle.y < pane.height();
    editor.drag(&pane, below(4) == 0 ? Qt::RightButton : Qt::LeftButton,
                isOnHandle ? QPointF(handle.x, handle.y).toPoint() : pointIn(pane), pointIn(pane));
}

QString Monkey::typeInField() {
    QList<QLineEdit*> fields = editor.window().findChildren<QLineEdit*>();
    fields.removeIf([](const QLineEdit* field) { return !field->isVisible() || field->objectName() == u"frames"; });
    QLineEdit* field = pick(fields);
    const QString name = "type:" + field->objectName();
    field->setFocus();
    field->selectAll();
    QTest::keyClicks(field, pick(QStringList{"0", "-1", "0,5", "90", "1e9", "1/0", "<b>&", "2", "3"}));
    QTest::keyClick(field, below(4) == 0 ? Qt::Key_Escape : Qt::Key_Return);
    return name;
}

void Monkey::answerDialog() {
    // Whether opening a file shows its progress depends on the speed of the machine.
    if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        dialog && !dialog->inherits("QProgressDialog")) {
        dialog->done(dialog->inherits("QFileDialog") ? QDialog::Rejected : below(2));
    }
}

} // namespace orrery
