#include "core/edit/node_edits.h"
#include "tests/support/editor.h"
#include "ui/outliner/scene_model.h"

#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QUndoView>

namespace orrery {

class LessTypingTest : public QObject {
    Q_OBJECT

    const QByteArray pair_ = R"(
        {"id": 1, "name": "A", "position": [0.2, 2, 3], "rotation": [10, 0, 0], "shapes": [{"kind": "sphere"}]},
        {"id": 2, "name": "B", "position": [4, 5, 6], "rotation": [20, 0, 0]})";

    static Vec2 firstOfBoth(Editor& editor, const Typed<Vec3>& property) {
        return {editor.scene().node(1).values[property].x, editor.scene().node(2).values[property].x};
    }
    static QTreeView* findInPalette(Editor& editor, const QString& words) {
        editor.press(Qt::Key_K, Qt::ControlModifier);
        editor.type(words);
        return QApplication::activePopupWidget()->findChild<QTreeView*>();
    }

private slots:
    void anOperatorActsOnEachNode() {
        Editor editor(pair_);
        editor.clickRow("A");
        editor.clickRow("B", Qt::ControlModifier);
        editor.enter("transform/position", "+=0.1");
        QCOMPARE(firstOfBoth(editor, nodes::position), Vec2(0.3, 4.1));
        // Straight after Enter, and with digits that each show an effect as they are typed.
        editor.type("*=20");
        editor.press(Qt::Key_Return);
        QCOMPARE(firstOfBoth(editor, nodes::position), Vec2(6, 82));
        editor.enter("transform/position", "-=1+1");
        editor.enter("transform/position", "/=4");
        QCOMPARE(firstOfBoth(editor, nodes::position), Vec2(1, 20));
        for (const char* bad : {"/=0", "+=", "*=x", "*=1e308"}) {
            editor.enter("transform/position", bad);
            QVERIFY2(editor.field("transform/position")->property("invalid").toBool(), bad);
            editor.press(Qt::Key_Escape);
        }
        QCOMPARE(firstOfBoth(editor, nodes::position), Vec2(1, 20));
        QCOMPARE(editor.steps(), 4);
    }

    void anAmountHasAUnitAndAFactorNone() {
        Editor editor(pair_);
        editor.chooseFromMenu("angles-radians");
        editor.clickRow("A");
        editor.enter("transform/rotation", "*=2");
        editor.enter("transform/rotation", "+=pi");
        QCOMPARE(firstOfBoth(editor, nodes::rotation), Vec2(10 * 2 + 180, 20));
    }

    void anOperatorStartsFromTheValueBeforeTyping() {
        Editor editor(pair_);
        editor.enter("frame", "30");
        editor.enter("frame", "+=12");
        QCOMPARE(editor.workspace().clock().moment().tick, 42);
        editor.clickRow("B");
        editor.enter("now/position", "+=12");
        QCOMPARE(firstOfBoth(editor, nodes::position).y, 16);
    }

    void thePaletteGoesToAFieldAndUnfoldsIt() {
        Editor editor(pair_);
        editor.clickRow("A");
        editor.click(editor.widget("shapes/open"));
        editor.widget("inspector")->close();
        for (const auto& [words, key] :
             {std::pair{"radius", "radius"}, {"opac", "opacity"}, {"shear", "shear"}, {"Attach at", "position"}}) {
            findInPalette(editor, words);
            editor.press(Qt::Key_Return);
            QTRY_VERIFY(QApplication::focusWidget() && !QApplication::focusWidget()->visibleRegion().isEmpty());
            editor.type("0.75");
            editor.press(Qt::Key_Return);
            QVERIFY2(QString(savedBytes(editor.scene())).contains(QRegularExpression(key + QString(R"(": \[?0.75)"))),
                     key);
        }
    }

    void thePaletteHasItsChoiceAtTheTop() {
        Editor editor(pair_);
        editor.clickRow("A");
        for (const char* words : {"save", "frame", "rotat", "view"}) {
            QCOMPARE(findInPalette(editor, words)->currentIndex().row(), 0);
            QVERIFY(!editor.widget("no-match"));
            editor.press(Qt::Key_Escape);
        }
        findInPalette(editor, "zzz");
        QVERIFY(editor.widget("no-match"));
        editor.press(Qt::Key_Escape);
    }

    void aSearchScrollsToWhatItSelects() {
        Editor editor;
        editor.open(chainOf(300));
        Outliner& outliner = editor.outliner();
        renameNode(editor.workspace().document(), 90, "Near");
        renameNode(editor.workspace().document(), 290, "Far");
        editor.workspace().selection().set({90});
        // The first is selected already. The second is deeper than the 200 levels that open.
        for (const auto& [name, row] : {std::pair{"Near", 90}, {"Far", 200}}) {
            editor.press(Qt::Key_F, Qt::ControlModifier);
            editor.type(name);
            outliner.verticalScrollBar()->setValue(0);
            editor.press(Qt::Key_Return);
            QCOMPARE(editor.selection(), std::vector{editor.id(name)});
            QVERIFY2(outliner.viewport()->rect().intersects(outliner.visualRect(outliner.sceneModel().indexOf(row))),
                     name);
        }
    }

    void anEditDoesNotMeasureTheWholeHistory() {
        struct Counter : QStyledItemDelegate {
            mutable int rows = 0;
            QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
                ++rows;
                return QStyledItemDelegate::sizeHint(option, index);
            }
        } counter;
        Editor editor(pair_);
        constexpr int edits = 500;
        for (int edit = 0; edit < edits; ++edit) {
            renameNode(editor.workspace().document(), 1, QString::number(edit));
        }
        editor.window().findChild<QUndoView*>()->setItemDelegate(&counter);
        editor.settle();
        counter.rows = 0;
        renameNode(editor.workspace().document(), 1, "Last");
        editor.settle();
        QVERIFY2(counter.rows < edits / 10, qPrintable(QString::number(counter.rows)));
    }
};

} // namespace orrery

ORRERY_TEST(ui_less_typing_test, QApplication, LessTypingTest)
#include "less_typing_test.moc"
