#include "core/io/formats.h"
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

    void aLongAnimalIsNotStoodOnItsTail() { QCOMPARE(upAxisOf("0 25 0", "0 0 30", "0 -5 0"), UpAxis::Y); }
};

} // namespace orrery

ORRERY_TEST(core_bvh_test, QCoreApplication, BvhTest)
#include "bvh_test.moc"
