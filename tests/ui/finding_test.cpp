#include "tests/support/editor.h"
#include "ui/outliner/scene_model.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QHeaderView>
#include <QTextBrowser>

namespace orrery {

class FindingTest : public QObject {
    Q_OBJECT

    const QByteArray tree_ = R"({"id": 1, "name": "Pole"}, {"id": 2, "name": "Arm", "parent": 1},
        {"id": 3, "name": "Propeller", "parent": 2, "shapes": [{"kind": "box"}],
         "animators": [{"kind": "sine", "channel": "rotate", "axis": [0, 0, 1], "amplitude": 9, "period": 1}]},
        {"id": 4, "name": "Flag", "parent": 1}, {"id": 5, "name": "Ground"})";

    static QStringList shownRows(Editor& editor) {
        QStringList names;
        const Outliner& outliner = editor.outliner();
        for (QModelIndex row = outliner.sceneModel().indexOf(worldId); row.isValid(); row = outliner.indexBelow(row)) {
            names << row.data().toString();
        }
        return names.mid(1);
    }

private slots:
    void theSearchKeepsAncestors() {
        Editor editor(tree_);
        editor.press(Qt::Key_F, Qt::ControlModifier);
        editor.type("PROP");
        QCOMPARE(shownRows(editor), QStringList({"Pole", "Arm", "Propeller"}));
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.selection(), std::vector<NodeId>{3});
        editor.press(Qt::Key_F, Qt::ControlModifier);
        editor.press(Qt::Key_Escape);
        QCOMPARE(shownRows(editor).size(), 5);
    }

    void aDeepRowScrollsIntoView() {
        Editor editor;
        editor.open(chainOf(40));
        editor.workspace().selection().set({40});
        editor.settle();
        const QRect row = editor.outliner().visualRect(editor.outliner().sceneModel().indexOf(40));
        QVERIFY(row.intersected(editor.outliner().viewport()->rect()).width() >= 100);
    }

    void anEyeIsNeverCutInHalf() {
        Editor editor;
        const Outliner& outliner = editor.outliner();
        const int eyeWidth = outliner.columnWidth(SceneModel::VisibleColumn);
        for (int deepest = 2; deepest <= 20; ++deepest) {
            editor.open(chainOf(deepest));
            editor.settle();
            const int hidden = outliner.header()->length() - outliner.viewport()->width();
            QVERIFY2(hidden <= 0 || hidden >= eyeWidth, qPrintable(QString::number(deepest)));
        }
    }

    void thePaletteRunsAnyCommand() {
        Editor editor;
        editor.press(Qt::Key_K, Qt::ControlModifier);
        editor.type("add torus");
        editor.press(Qt::Key_Return);
        QTRY_COMPARE(editor.childNames(), QStringList("Torus"));
    }

    void theSheetListsEveryShortcutAndNoneIsUsedTwice() {
        Editor editor;
        editor.press(Qt::Key_F1);
        const QString sheet = editor.widget("shortcuts")->findChild<QTextBrowser*>()->toPlainText();
        QSet<QKeySequence> used;
        for (const QAction* action : editor.window().findChildren<QAction*>()) {
            if (!action->shortcut().isEmpty()) {
                VERIFY_CONTAINS(sheet, action->shortcut().toString(QKeySequence::NativeText));
                QVERIFY2(action->shortcutContext() != Qt::WindowShortcut || !used.contains(action->shortcut()),
                         qPrintable(action->text()));
                if (action->shortcutContext() == Qt::WindowShortcut) {
                    used << action->shortcut();
                }
            }
        }
        QVERIFY(used.size() > 40);
    }

    void theKeyboardReachesTheContextMenuAndAttaches() {
        Editor editor(tree_);
        editor.clickRow("Ground");
        editor.pane().setCamera({});
        editor.press(Qt::Key_F6);
        QVERIFY(editor.canvas().hasFocus());
        editor.press(Qt::Key_Menu);
        QVERIFY(QApplication::activePopupWidget()->actions().contains(editor.action("duplicate")));
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        editor.press(Qt::Key_T);
        editor.press(Qt::Key_Up);
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.childNames("Propeller"), QStringList("Ground"));
    }

    void everyControlHasAnAccessibleName() {
        Editor editor(tree_);
        editor.clickRow("Propeller");
        int controls = 0;
        for (QWidget* widget : editor.window().findChildren<QWidget*>()) {
            if (widget->isVisible() && !widget->focusProxy() &&
                (widget->focusPolicy() != Qt::NoFocus || qobject_cast<QAbstractButton*>(widget))) {
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                         qPrintable(widget->metaObject()->className() + (u' ' + widget->objectName())));
                ++controls;
            }
        }
        QVERIFY(controls > 80);
    }
};

} // namespace orrery

ORRERY_TEST(ui_finding_test, QApplication, FindingTest)
#include "finding_test.moc"
