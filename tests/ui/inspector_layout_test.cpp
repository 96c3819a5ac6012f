#include "core/animators/kinds.h"
#include "core/animators/presets.h"
#include "tests/support/editor.h"
#include "ui/forms/color_popup.h"
#include "ui/inspector/inspector.h"
#include "ui/widgets/section.h"

#include <QFileDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSlider>
#include <QToolButton>

namespace orrery {

class InspectorLayoutTest : public QObject {
    Q_OBJECT

    const QByteArray parts_ = R"(
        {"id": 1, "name": "Boom", "shapes": [{"kind": "box", "color": "#ff8800"}, {"kind": "cone", "color": "#ff8800"}],
         "animators": [{"kind": "sine", "channel": "rotate", "axis": [0, 0, 1], "amplitude": 9, "period": 1}]},
        {"id": 2, "name": "Ball", "shapes": [{"kind": "sphere", "radius": 2, "color": "#123456"}]},
        {"id": 3, "name": "Pill", "shapes": [{"kind": "capsule"}]},
        {"id": 4, "name": "Bare"})";

    static const Record& shapeOf(Editor& editor, NodeId id, int index = 0) {
        return editor.scene().node(id).shapes.at(index);
    }
    static QString titleOfCard(Editor& editor, const QString& card) {
        return qobject_cast<QLabel*>(editor.widget(card + "/title"))->text();
    }
    static bool isUnfolded(Editor& editor, const QString& name) {
        return qobject_cast<Section*>(editor.widget(name))->body()->isVisible();
    }
    static bool isWhollySeen(const QWidget* widget) { return widget->visibleRegion() == QRegion(widget->rect()); }
    static ColorPopup* openColors(Editor& editor) {
        editor.click(editor.field("all-shapes/color")->findChild<QToolButton*>());
        return qobject_cast<ColorPopup*>(QApplication::activePopupWidget());
    }

private slots:
    void whatIsChangedMostNeedsNoScrolling() {
        Editor editor(parts_);
        editor.window().setWindowState(Qt::WindowNoState);
        editor.window().resize(1280, 720);
        editor.clickRow("Ball");
        for (const char* preset : {"add-animator-spin", "add-animator-swing"}) {
            editor.chooseFromMenu(preset);
        }
        for (const auto& [node, amplitude] : {std::pair{"Boom", "card0/amplitude"}, {"Ball", "card1/amplitude"}}) {
            editor.clickRow(node);
            QCOMPARE(editor.window().size(), QSize(1280, 720));
            QCOMPARE(editor.window().findChild<Inspector*>()->verticalScrollBar()->value(), 0);
            for (const char* path : {"transform/position", amplitude, "all-shapes/color"}) {
                QVERIFY2(isWhollySeen(editor.widget(QString("inspector/") + path)), path);
            }
        }
    }

    void theToolBarFitsASmallScreen() {
        Editor editor(parts_);
        editor.window().setWindowState(Qt::WindowNoState);
        const auto* more = editor.widget("tools")->findChild<QToolButton*>("qt_toolbar_ext_button");
        editor.window().resize(1100, 720);
        QTRY_VERIFY(more->isVisible());
        editor.window().resize(1280, 720);
        QTRY_VERIFY(!more->isVisible());
    }

    void foldsStayAsTheyWereLeft() {
        Editor editor(parts_);
        editor.clickRow("Ball");
        QVERIFY(!isUnfolded(editor, "order-and-shear") && !isUnfolded(editor, "inspector/matrix"));
        editor.clickRow("Boom");
        editor.click(editor.widget("order-and-shear/open"));
        editor.click(editor.widget("shapes/open"));
        editor.clickRow("Ball");
        QVERIFY(isUnfolded(editor, "order-and-shear") && !isUnfolded(editor, "shapes"));
        editor.restart();
        editor.chooseFromMenu("add-node-box");
        QVERIFY(isUnfolded(editor, "order-and-shear") && !isUnfolded(editor, "shapes"));
        QVERIFY(!isUnfolded(editor, "inspector/matrix"));
    }

    void aCardIsNamedAsInTheMenu() {
        Editor editor(parts_);
        editor.clickRow("Bare");
        for (const auto& [group, presets] :
             {std::pair{"add-animator-", wavePresets()}, {"add-live-", otherPresets()}}) {
            for (const AnimatorPreset& preset : presets) {
                editor.chooseFromMenu(QString(group) + preset.key);
                editor.workspace().clock().setPlaying(false);
                QCOMPARE(titleOfCard(editor, "animators/card0"), editor.action(QString(group) + preset.key)->text());
                editor.click(editor.widget("animators/card0/remove"));
            }
        }
        editor.chooseFromMenu("add-animator-spin");
        editor.chooseInBox("animators/card0/channel", static_cast<int>(Drive::Move));
        QCOMPARE(titleOfCard(editor, "animators/card0"), "Linear: move");
    }

    void anAnimatorIsCopiedToOtherNodes() {
        Editor editor(parts_);
        editor.clickRow("Boom");
        QVERIFY(!editor.action("paste-animators")->isEnabled());
        editor.click(editor.widget("animators/card0/copy"));
        editor.clickRow("Ball");
        QVERIFY(!editor.action("copy-animators")->isEnabled());
        editor.clickRow("Bare", Qt::ControlModifier);
        editor.chooseFromMenu("paste-animators");
        QCOMPARE(editor.scene().node(2).animators.at(0)[periodic::amplitude], 9);
        QCOMPARE(editor.scene().node(4).animators.at(0)[periodic::amplitude], 9);
        QCOMPARE(editor.steps(), 1);
    }

    void aPastedAnimatorReplacesOneThatMustBeAlone() {
        Editor editor(R"({"id": 1, "name": "A", "animators": [{"kind": "lookAt", "target": 3}]},
            {"id": 2, "name": "B", "animators": [{"kind": "lookAt", "target": 1}]}, {"id": 3, "name": "C"})");
        editor.clickRow("A");
        editor.press(Qt::Key_C, Qt::ControlModifier | Qt::AltModifier);
        editor.clickRow("B");
        editor.press(Qt::Key_V, Qt::ControlModifier | Qt::AltModifier);
        QCOMPARE(editor.scene().node(2).animators.size(), 1);
        QCOMPARE(savedBytes(editor.scene()).count("\"target\": 3"), 2);
        editor.willAnswer(QMessageBox::Discard);
        editor.open(R"({"orrery": 1, "nodes": [{"id": 3, "name": "D"}]})");
        editor.clickRow("D");
        QVERIFY(!editor.action("paste-animators")->isEnabled());
    }

    void differentShapesShareFields() {
        Editor editor(parts_);
        editor.clickRow("Ball");
        editor.clickRow("Pill", Qt::ControlModifier);
        QCOMPARE(editor.field("shapes/card0/radius")->placeholderText(), "mixed");
        QVERIFY(!editor.widget("shapes/card0/height"));
        editor.enter("shapes/card0/radius", "*=3");
        VERIFY_CONTAINS(savedBytes(editor.scene()), "\"radius\": 6");
        VERIFY_CONTAINS(savedBytes(editor.scene()), "\"radius\": 0.75");
        editor.enter("shapes/card0/radius", "4");
        QCOMPARE(editor.field("shapes/card0/radius")->text(), "4");
        editor.clickRow("Boom", Qt::ControlModifier);
        QVERIFY(!editor.widget("shapes/card0/radius"));
        editor.enter("shapes/card0/offset", "5");
        for (const NodeId id : {1, 2, 3}) {
            QCOMPARE(shapeOf(editor, id)[shapes::offset], Vec3(5, 0, 0));
        }
        QCOMPARE(editor.steps(), 3);
    }

    void oneColourGoesToEveryShape() {
        Editor editor(parts_);
        editor.clickRow("Bare");
        QVERIFY(!editor.widget("all-shapes"));
        editor.clickRow("Boom", Qt::ControlModifier);
        QCOMPARE(editor.field("all-shapes/color")->text(), "#ff8800");
        editor.clickRow("Ball", Qt::ControlModifier);
        QCOMPARE(editor.field("all-shapes/color")->placeholderText(), "mixed");
        editor.enter("all-shapes/color", "teal");
        QCOMPARE(savedBytes(editor.scene()).count("#008080"), 3);
        QCOMPARE(editor.steps(), 1);
    }

    void thePopupHasTheScenesColoursAndLeavesThePanesClear() {
        Editor editor(parts_);
        editor.clickRow("Pill");
        const ColorPopup* popup = openColors(editor);
        QVERIFY(popup);
        const QWidget& panes = editor.window().panes();
        QVERIFY(!popup->geometry().intersects({panes.mapToGlobal(QPoint()), panes.size()}));
        const QList<QToolButton*> swatches = popup->findChild<QWidget*>("scene-colors")->findChildren<QToolButton*>();
        QCOMPARE(swatches.size(), 3);
        QTest::mouseClick(swatches.front(), Qt::LeftButton);
        QCOMPARE(shapeOf(editor, 3)[shapes::color], 0xff8800);
        QCOMPARE(editor.steps(), 1);
        QVERIFY(!QApplication::activePopupWidget());
    }

    void slidersShowAtOnceAndEscapeTakesThemBack() {
        Editor editor(parts_);
        editor.clickRow("Ball");
        for (const Qt::Key ending : {Qt::Key_Escape, Qt::Key_Return}) {
            QSlider* brightness = openColors(editor)->findChildren<QSlider*>().back();
            brightness->setFocus();
            QTest::keyClick(brightness, Qt::Key_Left);
            QTest::keyClick(brightness, Qt::Key_Home);
            QCOMPARE(shapeOf(editor, 2)[shapes::color], 0);
            QTest::keyClick(brightness, ending);
            QCOMPARE(shapeOf(editor, 2)[shapes::color], ending == Qt::Key_Escape ? 0x123456 : 0);
            QCOMPARE(editor.steps(), ending == Qt::Key_Escape ? 0 : 1);
        }
    }

    void theFlagsBesideTheNameAreLabelled() {
        Editor editor(parts_);
        editor.clickRow("Ball");
        QCOMPARE(editor.widget("inspector/visible")->property("text"), "Visible");
        QCOMPARE(editor.widget("inspector/locked")->property("text"), "Locked");
    }

    void theNotesAreRightUnderTheirLabel() {
        Editor editor(parts_);
        editor.window().resize(1280, 1400);
        const QWidget* label = editor.widget("notes-label");
        const int gap = editor.widget("inspector/notes")->mapToGlobal(QPoint()).y() - label->mapToGlobal(QPoint()).y();
        QVERIFY2(gap < 2 * label->fontMetrics().height(), qPrintable(QString::number(gap)));
    }

    void aFileIsFirstLookedForBesideTheProject() {
        Editor editor(parts_);
        editor.clickRow("Ball");
        QStringList folders;
        const auto note = [&](QDialog& dialog) {
            folders << dynamic_cast<QFileDialog&>(dialog).directory().canonicalPath();
            dialog.reject();
        };
        editor.onNextDialog(note);
        editor.chooseFromMenu("add-mesh");
        editor.onNextDialog(note);
        editor.click(editor.widget("shapes/card0/texture"));
        QCOMPARE(folders, QStringList(2, QDir(editor.path("")).canonicalPath()));
    }
};

} // namespace orrery

ORRERY_TEST(ui_inspector_layout_test, QApplication, InspectorLayoutTest)
#include "inspector_layout_test.moc"
