#include "tests/support/editor.h"
#include "tests/support/rigged_scenes.h"

#include <QDialog>
#include <QProgressDialog>
#include <QPushButton>
#include <QStatusBar>

namespace orrery {

class BakingTest : public QObject {
    Q_OBJECT

    static void willAskFor(Editor& editor, const QString& distance) {
        editor.onNextDialog([distance](QDialog& form) {
            auto* field = form.findChild<QLineEdit*>("distance");
            form.activateWindow();
            QVERIFY(QTest::qWaitFor([field] { return field->hasFocus(); }));
            QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(field, distance);
            QTest::keyClick(field, Qt::Key_Return);
        });
    }

private slots:
    void anArmsReachBecomesKeysInOneStep() {
        Editor editor;
        editor.open(reachingScene);
        const QByteArray before = savedBytes(editor.scene());
        QVERIFY(!editor.action("bake-to-keys")->isEnabled());
        editor.clickRow("Base");
        willAskFor(editor, "0.0001");
        editor.chooseFromMenu("bake-to-keys");
        VERIFY_CONTAINS(editor.bannerText(), "Keys made: ");
        QCOMPARE(editor.steps(), 1);

        // The arm no longer needs its target.
        editor.clickRow("Target");
        editor.press(Qt::Key_Delete);
        COMPARE_NEAR(placeOf(editor.scene(), "Tool", 1.5).origin, Vec3(3, 3, -2), 1e-4);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(savedBytes(editor.scene()), before);
    }

    void withNothingToBakeItSaysSoWithoutADialog() {
        Editor editor;
        editor.open(reachingScene);
        editor.clickRow("Target");
        editor.chooseFromMenu("bake-to-keys");
        VERIFY_CONTAINS(editor.window().statusBar()->currentMessage(), "no motion to bake");
        QCOMPARE(editor.steps(), 0);
    }

    void longWorkCanBeCancelled() {
        Editor editor;
        editor.open(QByteArray(reachingScene).replace("\"frames\": 180", "\"frames\": 300000"));
        editor.clickRow("Base");
        editor.onNextDialog([&editor](QDialog& form) {
            form.accept();
            editor.onNextDialog([&editor](QDialog& progress) {
                QVERIFY(qobject_cast<QProgressDialog*>(&progress));
                editor.click(progress.findChild<QPushButton*>());
            });
        });
        editor.chooseFromMenu("bake-to-keys");
        QCOMPARE(editor.dialogsPending(), 0);
        QCOMPARE(editor.steps(), 0);
    }
};

} // namespace orrery

ORRERY_TEST(ui_baking_test, QApplication, BakingTest)
#include "baking_test.moc"
