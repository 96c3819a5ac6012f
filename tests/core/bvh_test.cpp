#include "core/io/formats.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

namespace orrery {

class BvhTest : public QObject {
    Q_OBJECT

    static QByteArray limb(const QByteArray& offset) {
        return ("JOINT a { OFFSET " + offset + " CHANNELS 0\n").repeated(4) + "End Site { OFFSET " + offset + " }\n" +
               QByteArray("}\n").repeated(4);
    }

    /// A spine and two legs, on hips that hang from a root on the ground.
    static UpAxis upAxisOf(const QByteArray& hips, const QByteArray& spine, const QByteArray& legs) {
        const QByteArray text = "HIERARCHY\nROOT ground { OFFSET 0 0 0 CHANNELS 1 Yrotation\nJOINT hips { OFFSET " +
                                hips + " CHANNELS 0\n" + limb(spine) + limb(legs) + limb(legs) +
                                "}\n}\nMOTION\nFrames: 1\nFrame Time: 0.04\n0\n";
        return readAs(*formatOf("a.bvh", Access::Read).value(), text, "a.bvh")
            .project.value()
            .scene.settings()[settings::up];
    }

private slots:
    void theBodySaysWhichWayIsUpWhereverItsRootIs() {
        QCOMPARE(upAxisOf("0 100 900", "0 15 0", "0 -20 0"), UpAxis::Y);
        QCOMPARE(upAxisOf("0 -900 100", "0 0 15", "0 0 -20"), UpAxis::Z);
    }

    void framesAreTheSameHoweverTheyLieInLines_data() {
        QTest::addColumn<QByteArray>("within");
        QTest::addColumn<QByteArray>("between");
        QTest::newRow("one to a line") << QByteArray(" ") << QByteArray("\n");
        QTest::newRow("tabs and CRLF") << QByteArray("\t") << QByteArray(" \r\n");
        QTest::newRow("empty lines") << QByteArray(" ") << QByteArray("\n\n");
        QTest::newRow("two lines each") << QByteArray("\n") << QByteArray("\n");
        QTest::newRow("all on one") << QByteArray(" ") << QByteArray(" ");
    }

    void framesAreTheSameHoweverTheyLieInLines() {
        QFETCH(QByteArray, within);
        QFETCH(QByteArray, between);
        QByteArray text =
            "HIERARCHY\nROOT hips { OFFSET 0 0 0 CHANNELS 2 Xposition Yrotation End Site { OFFSET 0 1 0 } }\n"
            "MOTION\nFrames: 3000\nFrame Time: 0.5\n";
        for (int frame = 0; frame < 3000; ++frame) {
            text += QByteArray::number(frame) + ".25" + within + QByteArray::number(-frame % 170) + between;
        }
        const Format& format = *formatOf("a.bvh", Access::Read).value();
        const Scene scene = readAs(format, text, "a.bvh").project.value().scene;
        for (const int frame : {0, 1023, 1024, 2047, 2048, 2999}) {
            COMPARE_NEAR(placeOf(scene, "hips", frame / 2.0),
                         reference::translation(frame + 0.25, 0, 0) * reference::turn('y', -frame % 170), 1e-12);
        }
        const qsizetype place = text.indexOf("2500.25");
        const Reading bad = readAs(format, text.replace("2500.25", "2500.2x"), "a.bvh");
        QVERIFY(!bad.project);
        QCOMPARE(bad.problems.front().line, text.first(place).count('\n') + 1);
    }

    void aLongAnimalIsNotStoodOnItsTail() { QCOMPARE(upAxisOf("0 25 0", "0 0 30", "0 -5 0"), UpAxis::Y); }
};

} // namespace orrery

ORRERY_TEST(core_bvh_test, QCoreApplication, BvhTest)
#include "bvh_test.moc"
