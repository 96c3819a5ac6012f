<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Example</name>
    <message>
        <source>Arm and sphere</source>
        <translation>アームと球</translation>
    </message>
    <message>
        <source>Arm moved</source>
        <translation>Arm を移動</translation>
    </message>
    <message>
        <source>Arm turned</source>
        <translation>Arm を回転</translation>
    </message>
    <message>
        <source>Sphere doubled</source>
        <translation>Sphere を2倍に</translation>
    </message>
    <message>
        <source>Arm in its own frame</source>
        <translation>ローカル座標系の Arm</translation>
    </message>
    <message>
        <source>Two grids</source>
        <translation>2つのグリッド</translation>
    </message>
    <message>
        <source>All in motion</source>
        <translation>すべてを動かす</translation>
    </message>
    <message>
        <source>Bouncing ball</source>
        <translation>弾むボール</translation>
    </message>
    <message>
        <source>The ball&apos;s height is a formula of time, not a simulation, so scrubbing backwards is exact. In Ball&apos;s frame it is the floor that bounces.</source>
        <translation>ボールの高さはシミュレーションではなく時間の数式なので、逆方向にスクラブしても正確です。Ball の座標系では床のほうが弾みます。</translation>
    </message>
    <message>
        <source>Follow chain</source>
        <translation>追従チェーン</translation>
    </message>
    <message>
        <source>Each ball trails the one before it, and falls unless a solid holds it up. Watch the recorded tour, or in the editor take over with the arrow keys and Space.</source>
        <translation>各ボールは1つ前のボールに追従し、衝突体の支えがなければ落下します。記録されたツアーを見るか、エディターでは矢印キーと Space で自分で操縦してください。</translation>
    </message>
    <message>
        <source>Propeller ride</source>
        <translation>プロペラ遊具</translation>
    </message>
    <message>
        <source>The same arm three times, turned by 0°, 120° and 240°. Each bobs 60° of a cycle ahead of the last.</source>
        <translation>同じアーム3本を 0°、120°、240° 回転して配置しています。上下動の位相は、それぞれ前のアームより 60° 進んでいます。</translation>
    </message>
    <message>
        <source>A propeller</source>
        <translation>プロペラ</translation>
    </message>
    <message>
        <source>Its box</source>
        <translation>プロペラの箱</translation>
    </message>
    <message>
        <source>One arm</source>
        <translation>1本のアーム</translation>
    </message>
    <message>
        <source>Three arms</source>
        <translation>3本のアーム</translation>
    </message>
    <message>
        <source>The pole</source>
        <translation>ポール</translation>
    </message>
    <message>
        <source>Solar system</source>
        <translation>太陽系</translation>
    </message>
    <message>
        <source>A year takes 12 seconds, and the periods have their true ratios. Seen from the Earth, Mars stops and drifts backwards each time the Earth overtakes it.</source>
        <translation>1年は12秒で、周期の比は実際と同じです。Earth から見ると、Earth が追い越すたびに Mars は止まって逆行します。</translation>
    </message>
    <message>
        <source>Walking robot</source>
        <translation>歩くロボット</translation>
    </message>
    <message>
        <source>Each limb is a stretched box that hangs from its joint and swings about x. In Robot&apos;s frame the walk is only four swings, and the ground circles underneath.</source>
        <translation>手足は引き伸ばした箱で、ジョイントからぶら下がり x 軸まわりに振れます。Robot の座標系では歩行は4つの振り子にすぎず、足元で地面が回ります。</translation>
    </message>
    <message>
        <source>Yaw pitch roll</source>
        <translation>ヨー・ピッチ・ロール</translation>
    </message>
    <message>
        <source>Three gimbal rings: yaw about z, pitch about y, roll about x. Each has a joint that you can set. At a pitch of 90 the yaw and roll rings line up, and one way of turning is lost: gimbal lock.</source>
        <translation>3つのジンバルリングです。ヨーは z 軸、ピッチは y 軸、ロールは x 軸まわりに回転します。どのリングにも、動かせるジョイントがあります。ピッチが 90 になるとヨーとロールのリングがそろい、回転の自由度が1つ失われます。これがジンバルロックです。</translation>
    </message>
    <message>
        <source>Pick and place</source>
        <translation>ピックアンドプレース</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>砲塔</translation>
    </message>
    <message>
        <source>A six-joint arm reaches for a keyed Goal. The Part rides with the Belt, then with the Tool, then with the Tray, and never jumps. In the editor, drag Goal: the joints follow. The right pane is the camera on the wrist.</source>
        <translation>6軸のアームが、キーで動く Goal に手を伸ばします。Part は Belt、Tool、Tray の順に受け渡され、位置が飛ぶことはありません。エディターで Goal をドラッグすると、ジョイントが追従します。右のペインは手首のカメラです。</translation>
    </message>
    <message>
        <source>The Tank drives along a closed path, and its Turret and Barrel aim at the Drone. The yaw stops at 60 degrees either way, and the pitch at 10 down and 45 up. Seen from the Tank, aiming is just two angles.</source>
        <translation>Tank は閉じたパスを走り、Turret と Barrel が Drone を狙います。ヨーは左右 60 度、ピッチは下 10 度から上 45 度で止まります。Tank から見れば、照準は2つの角度にすぎません。</translation>
    </message>
    <message>
        <source>One motion, seen from three frames. In Arm&apos;s frame the arm stands still and the world turns; in Sphere&apos;s frame the sphere keeps radius 1 and everything else shrinks and grows.</source>
        <translation>1 つの動きを 3 つの座標系から見ます。Arm の座標系では腕が止まり、ワールドが回ります。Sphere の座標系では球の半径は 1 のままで、ほかのすべてが縮んだり膨らんだりします。</translation>
    </message>
    <message>
        <source>Arm is only **moved**, to (3, 0, -3). Its axes stay parallel to the world&apos;s, so Sphere&apos;s world position is a plain sum: (3, 0, -3) + (5, 4, 0).</source>
        <translation>Arm は (3, 0, -3) へ**移動**しただけです。軸はワールドの軸と平行なので、Sphere のワールド位置はただの和 (3, 0, -3) + (5, 4, 0) です。</translation>
    </message>
    <message>
        <source>Arm is also **turned** by {{-60 * t}}° about the axis through its own origin. Sphere is still at A(5, 4, 0), but in the world that is now W({{x}}, 4, {{z}}).</source>
        <translation>Arm は、自分の原点を通る軸のまわりに {{-60 * t}}° **回転**もしています。Sphere は A(5, 4, 0) のままですが、ワールドでは W({{x}}, 4, {{z}}) になります。</translation>
    </message>
    <message>
        <source>Sphere is also **scaled** by 2. The last line of the code acts first, about Sphere&apos;s own origin, so its centre does not move.</source>
        <translation>Sphere は 2 倍に**拡大**もされています。コードの最後の行が最初に、Sphere 自身の原点のまわりで働くので、中心は動きません。</translation>
    </message>
    <message>
        <source>This is Arm as it was modelled. To see from its frame, multiply by the **inverse** of its matrix. For Arm itself that leaves the identity, at any time.</source>
        <translation>これがモデルのままの Arm です。その座標系から見るには、行列の**逆行列**を掛けます。Arm 自身については、いつでも単位行列が残ります。</translation>
    </message>
    <message>
        <source>At frame 90 Sphere&apos;s scale is 2, so a cell of its grid is **twice** a cell of Arm&apos;s. Its radius is 2 cells of Arm&apos;s grid, and 1 of its own.</source>
        <translation>フレーム 90 で Sphere のスケールは 2 なので、グリッドの 1 マスは Arm の **2 倍**です。半径は Arm のグリッドで 2 マス、自分のグリッドで 1 マスです。</translation>
    </message>
    <message>
        <source>One motion, three frames: each pane&apos;s own node stands still. **Bring Sphere to its ghost** while everything turns.</source>
        <translation>1 つの動きと 3 つの座標系。どのペインでも、自分のノードは止まっています。回転している間に **Sphere をゴーストに重ねましょう**。</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>z</source>
        <translation>z</translation>
    </message>
    <message>
        <source>Watch Arm&apos;s pane, where the ghost stands still. The sliders are in that frame too: the ghost is at A(2, 4, 3).</source>
        <translation>ゴーストが止まって見える Arm のペインを見ましょう。スライダーもその座標系の値です。ゴーストは A(2, 4, 3) にあります。</translation>
    </message>
    <message>
        <source>**y = -5s^2 + 10s - 2**, where s counts the seconds since the last landing. Now s = {{mod(t, 2)}} and y = {{y}}. The ball moves on a line; the parabola is in the plot.</source>
        <translation>**y = -5s^2 + 10s - 2** の s は、最後の着地からの秒数です。今は s = {{mod(t, 2)}}、y = {{y}} です。ボールは直線上を動き、放物線はプロットに現れます。</translation>
    </message>
    <message>
        <source>**y = -5s^2 + 10s + c**. The constant c = {{c}} is where the ball starts. It lifts the whole curve and keeps its shape, so in the plot only the numbers change.</source>
        <translation>**y = -5s^2 + 10s + c** の定数 c = {{c}} は、ボールの出発点です。曲線全体を形を変えずに持ち上げるので、プロットでは目盛りの数だけが変わります。</translation>
    </message>
    <message>
        <source>**y = -{{g / 2}}s^2 + 10s - 2**. The first coefficient is half of gravity, g = {{g}}. It bends the curve: each second takes g from the speed.</source>
        <translation>**y = -{{g / 2}}s^2 + 10s - 2** の最初の係数は、重力 g = {{g}} の半分です。これが曲線を曲げます。1 秒ごとに速さが g だけ減ります。</translation>
    </message>
    <message>
        <source>**Make the ball peak at y = 2 and land every 4 seconds.** It now peaks at {{v * v / (2 * g) - 2}} and lands every {{2 * v / g}} s.</source>
        <translation>**ボールが y = 2 で頂点に達し、4 秒ごとに着地するようにしましょう**。今の頂点は {{v * v / (2 * g) - 2}} で、{{2 * v / g}} 秒ごとに着地します。</translation>
    </message>
    <message>
        <source>c</source>
        <translation>c</translation>
    </message>
    <message>
        <source>v</source>
        <translation>v</translation>
    </message>
    <message>
        <source>g</source>
        <translation>g</translation>
    </message>
    <message>
        <source>A flight lasts 2v / g, so v = 2g. It rises by v^2 / 2g, which must be 4.</source>
        <translation>滞空時間は 2v / g なので、v = 2g です。上がる高さは v^2 / 2g で、これが 4 になります。</translation>
    </message>
    <message>
        <source>A parabola in time</source>
        <translation>時間の放物線</translation>
    </message>
    <message>
        <source>The constant</source>
        <translation>定数項</translation>
    </message>
    <message>
        <source>The speed</source>
        <translation>初速</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>A bounce on the Moon</source>
        <translation>月でのバウンド</translation>
    </message>
    <message>
        <source>Euler and slerp</source>
        <translation>オイラー角とスラープ</translation>
    </message>
    <message>
        <source>Two aircraft turn between the same two attitudes. Euler has keys of three angles, and Slerp has keys of a quaternion. Compare the trails of their noses, and their angular speeds.</source>
        <translation>2 機の飛行機が、同じ 2 つの姿勢の間を回ります。Euler のキーは 3 つの角度、Slerp のキーはクォータニオンです。機首の軌跡と角速度を比べましょう。</translation>
    </message>
    <message>
        <source>Both aircraft start level, and after three seconds both are like this: roll -120°, pitch -70°, yaw 150°. The keys **agree**. What happens between them does not.</source>
        <translation>どちらの機体も水平から始まり、3 秒後にはロール -120°、ピッチ -70°、ヨー 150° のこの姿勢になります。キーは**同じ**です。違うのはその途中です。</translation>
    </message>
    <message>
        <source>Euler moves each **angle** steadily from one key to the next. Together they turn it about an axis that keeps shifting, and the nose goes the long way round.</source>
        <translation>Euler は、それぞれの**角度**をキーからキーへ一定の速さで変えます。合わせると回転軸が動き続け、機首は遠回りします。</translation>
    </message>
    <message>
        <source>Slerp finds the **one axis** about which a single turn, of 108°, takes the first attitude to the second. Its nose moves on a circle about that axis.</source>
        <translation>Slerp は、最初の姿勢を 108° の回転 1 回で次の姿勢にする **1 本の軸**を見つけます。機首はその軸のまわりの円を進みます。</translation>
    </message>
    <message>
        <source>Slerp&apos;s angular speed is **flat**: 108° in 3 s is 36° a second. Euler&apos;s angles are steady too, but its speed is not. As the pitch grows, its yaw and its roll come to undo each other.</source>
        <translation>Slerp の角速度は**一定**です。3 秒で 108° なので、毎秒 36° です。Euler も角度の変化は一定ですが、角速度は一定ではありません。ピッチが大きくなると、ヨーとロールが打ち消し合います。</translation>
    </message>
    <message>
        <source>Euler now has half of each angle, and that is not half of the turn. **Find the angles of Slerp&apos;s halfway attitude**, which the ghost shows.</source>
        <translation>Euler は今、各角度がちょうど半分ですが、それは回転の半分ではありません。ゴーストが示す **Slerp の中間の姿勢の角度を見つけましょう**。</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>ヨー</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>ピッチ</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>The slerp hardly yaws in its first half: it mostly pitches up. Point the nose first, and roll last.</source>
        <translation>スラープは前半でほとんどヨーせず、おもに機首を上げます。まず機首を向け、ロールは最後に合わせましょう。</translation>
    </message>
    <message>
        <source>The same two attitudes</source>
        <translation>同じ 2 つの姿勢</translation>
    </message>
    <message>
        <source>Three angles, each alone</source>
        <translation>3 つの角度を別々に</translation>
    </message>
    <message>
        <source>One turn, one axis</source>
        <translation>1 本の軸で 1 回の回転</translation>
    </message>
    <message>
        <source>Their speeds</source>
        <translation>それぞれの速さ</translation>
    </message>
    <message>
        <source>Half way</source>
        <translation>ちょうど半分</translation>
    </message>
    <message>
        <source>Each ball is only the **child** of the one before. So the chain is a stiff rod: when the player jumps or turns, all of it does so at once.</source>
        <translation>どのボールも、前のボールの**子**であるだけです。だから鎖は硬い棒になり、プレイヤーが跳んだり曲がったりすると、全体が同時に動きます。</translation>
    </message>
    <message>
        <source>A child inherits its parent&apos;s **scale**. At 0.8 each, the tenth ball has 0.8^10 = 0.11 of the player&apos;s size, and the gaps shrink too. At 0.25 each, the chain would vanish.</source>
        <translation>子は親の**スケール**を受け継ぎます。0.8 ずつなら、10 個目のボールはプレイヤーの 0.8^10 = 0.11 倍になり、間隔も縮みます。0.25 ずつなら鎖は消えてしまいます。</translation>
    </message>
    <message>
        <source>**Follow** takes the parent&apos;s position and axes, and drops its scale. Now every ball can have the scale 0.25, and its attach position, 0.26 behind, is in the world&apos;s units.</source>
        <translation>**追従**は親の位置と軸を使い、スケールは捨てます。これでどのボールもスケールを 0.25 にでき、0.26 後ろというアタッチポジションはワールドの単位になります。</translation>
    </message>
    <message>
        <source>Each frame, a ball closes **a fifth** of the gap to its goal. So the chain stretches and snakes. But when the player stands on the platform, its tail hangs in the air.</source>
        <translation>ボールは毎フレーム、目標までの差の **5 分の 1** を詰めます。だから鎖は伸び、うねります。しかしプレイヤーが台に立つと、しっぽは宙に浮いたままです。</translation>
    </message>
    <message>
        <source>With **fall**, a ball that has nothing under it drops until it touches a solid. The chain climbs the platform after the player, and its tail stays on the ground.</source>
        <translation>**落下**があると、下に何もないボールは固体に触れるまで落ちます。鎖はプレイヤーに続いて台に登り、しっぽは地面に残ります。</translation>
    </message>
    <message>
        <source>The chain is rigid again. A turn of one ball carries all that come after it. **Bring the last ball to its ghost.**</source>
        <translation>鎖はまた硬くなりました。1 個のボールを回すと、その後ろのすべてが動きます。**最後のボールをゴーストに重ねましょう**。</translation>
    </message>
    <message>
        <source>Ball2</source>
        <translation>Ball2</translation>
    </message>
    <message>
        <source>Ball6</source>
        <translation>Ball6</translation>
    </message>
    <message>
        <source>First bend at Ball6, until the last ball is as far from Ball2 as the ghost is. Then swing it there with Ball2.</source>
        <translation>まず Ball6 で曲げて、Ball2 から最後のボールまでの距離をゴーストまでの距離と同じにします。それから Ball2 で振ります。</translation>
    </message>
    <message>
        <source>A rigid chain</source>
        <translation>硬い鎖</translation>
    </message>
    <message>
        <source>Scale piles up</source>
        <translation>積み重なるスケール</translation>
    </message>
    <message>
        <source>The parent&apos;s scale dropped</source>
        <translation>親のスケールを捨てる</translation>
    </message>
    <message>
        <source>A fifth of the gap</source>
        <translation>差の 5 分の 1</translation>
    </message>
    <message>
        <source>Bend it by hand</source>
        <translation>手で曲げる</translation>
    </message>
    <message>
        <source>Set the **joints**, and the tool&apos;s place follows from one product: ({{x}}, {{y}}, {{z}}). That is forward kinematics. Try to move it in a straight line!</source>
        <translation>**ジョイント**を決めると、ツールの位置は 1 つの積から ({{x}}, {{y}}, {{z}}) と決まります。これが順運動学です。まっすぐに動かせるか試してみましょう。</translation>
    </message>
    <message>
        <source>Now only Goal has keys, and the tool **reaches** for it. That is inverse kinematics: the joints are the answer. The shoulder is at {{shoulder}}° and the elbow at {{elbow}}°.</source>
        <translation>今度は Goal だけにキーがあり、ツールがそこへ**リーチ**します。これが逆運動学で、ジョイントの値が答えです。肩は {{shoulder}}°、肘は {{elbow}}° です。</translation>
    </message>
    <message>
        <source>Until 1.75 s the part rides with the **belt**. Its product goes through Conveyor and Belt, and the arm has no say in it.</source>
        <translation>1.75 秒までは、部品は**ベルト**に乗っています。積は Conveyor と Belt を通り、アームは関係しません。</translation>
    </message>
    <message>
        <source>From then on its product goes through every joint to the **tool**. Handover is the offset that the part had from the tool at that moment, so nothing jumps.</source>
        <translation>それ以降、積はすべてのジョイントを通って**ツール**に至ります。Handover はその瞬間のツールから部品へのずれなので、何も跳びません。</translation>
    </message>
    <message>
        <source>Do what the reach did: **bring the gripper to its ghost**, straight above the part.</source>
        <translation>リーチと同じことをしてみましょう。部品の真上にある**ゴーストにグリッパーを重ねます**。</translation>
    </message>
    <message>
        <source>Turn the base to 0 first. The gripper points straight down when shoulder, elbow and wrist add up to 180°.</source>
        <translation>まず base を 0 にします。shoulder、elbow、wrist の和が 180° のとき、グリッパーは真下を向きます。</translation>
    </message>
    <message>
        <source>Setting joints</source>
        <translation>ジョイントを決める</translation>
    </message>
    <message>
        <source>Reaching</source>
        <translation>リーチする</translation>
    </message>
    <message>
        <source>Before the handover</source>
        <translation>受け渡しの前</translation>
    </message>
    <message>
        <source>After the handover</source>
        <translation>受け渡しの後</translation>
    </message>
    <message>
        <source>Be the solver</source>
        <translation>自分で解く</translation>
    </message>
    <message>
        <source>Four levels, each with one simple motion. J starts and stops the pole, K the arms, and L turns the striped box while it is held, backwards with Shift.</source>
        <translation>4 つの階層に、それぞれ 1 つの単純な動きがあります。J で柱、K で腕が動いたり止まったりします。L を押している間はしま模様の箱が回り、Shift と一緒なら逆に回ります。</translation>
    </message>
    <message>
        <source>Two blades and a hub, centred on the propeller&apos;s own origin. In its own frame it **never turns**.</source>
        <translation>2 枚の羽根とハブが、プロペラ自身の原点を中心に並びます。自分の座標系では**決して回りません**。</translation>
    </message>
    <message>
        <source>The propeller is attached at (0, 0, -1.25) in the box, and turns by **-6° a frame** about z.</source>
        <translation>プロペラは箱の (0, 0, -1.25) に付いていて、z 軸のまわりに **1 フレームあたり -6°** 回ります。</translation>
    </message>
    <message>
        <source>The box is attached at (5, 4.5, 0) in the arm. The propeller comes along with no change of its own: its product just gains **one factor on the left**.</source>
        <translation>箱は腕の (5, 4.5, 0) に付いています。プロペラは何も変えずに付いてきます。積の**左に因子が 1 つ**増えるだけです。</translation>
    </message>
    <message>
        <source>One more turn at the root carries everything, and the trail is the product of all the motions. **Move Box1 so that its propeller meets the ghost.**</source>
        <translation>根元でもう 1 つ回すとすべてが運ばれ、軌跡はすべての動きの積になります。**Box1 を動かして、プロペラをゴーストに重ねましょう**。</translation>
    </message>
    <message>
        <source>Box1 along the arm</source>
        <translation>腕に沿った Box1 の位置</translation>
    </message>
    <message>
        <source>Box1&apos;s turn</source>
        <translation>Box1 の回転</translation>
    </message>
    <message>
        <source>The ghost is on the far side of the box. The propeller&apos;s attach position turns with the box, so turn that half way round.</source>
        <translation>ゴーストは箱の反対側にあります。プロペラのアタッチポジションは箱と一緒に回るので、箱を半回転させましょう。</translation>
    </message>
    <message>
        <source>Seen from the **Sun**, each planet keeps to a circle at a steady speed. The Earth takes a year, and Mars 1.88 years.</source>
        <translation>**太陽**から見ると、どの惑星も円の上を一定の速さで進みます。地球は 1 年、火星は 1.88 年かかります。</translation>
    </message>
    <message>
        <source>The very same motion, seen from the **Earth**. The Sun now circles us, and Mars draws the loops that puzzled astronomers for centuries.</source>
        <translation>まったく同じ動きを**地球**から見ています。今度は太陽が私たちのまわりを回り、火星は何世紀も天文学者を悩ませたループを描きます。</translation>
    </message>
    <message>
        <source>Mars, seen from the Earth, is Mars **minus** the Earth: a slow circle plus a fast one. Each time the Earth overtakes, the fast one wins and Mars drifts backwards. They are {{gap}} apart; a loop comes at each dip of the plot.</source>
        <translation>地球から見た火星は、火星**引く**地球、つまり遅い円と速い円の和です。地球が追い越すたびに速い円が勝ち、火星は逆行します。今の距離は {{gap}} で、プロットの谷ごとにループができます。</translation>
    </message>
    <message>
        <source>Time stands still. **Move Mars along its orbit to the tip of a loop**, where it is nearest to the Earth. It is now {{gap}} away.</source>
        <translation>時間は止まっています。**火星を軌道に沿ってループの先端まで動かしましょう**。地球にいちばん近づく所です。今の距離は {{gap}} です。</translation>
    </message>
    <message>
        <source>Mars along its orbit</source>
        <translation>軌道上の火星の位置</translation>
    </message>
    <message>
        <source>Line up the Sun, the Earth and Mars, with the Earth in the middle.</source>
        <translation>地球を真ん中にして、太陽、地球、火星を一直線に並べます。</translation>
    </message>
    <message>
        <source>From the Sun</source>
        <translation>太陽から</translation>
    </message>
    <message>
        <source>From the Earth</source>
        <translation>地球から</translation>
    </message>
    <message>
        <source>Why Mars loops</source>
        <translation>火星がループする理由</translation>
    </message>
    <message>
        <source>Opposition</source>
        <translation>衝</translation>
    </message>
    <message>
        <source>In the **world**, aiming looks hard: the tank drives and turns, the drone flies, and the barrel has to make up for both.</source>
        <translation>**ワールド**では、狙うのは難しそうです。戦車は走って曲がり、ドローンは飛び、砲身はその両方を補わなければなりません。</translation>
    </message>
    <message>
        <source>In the **tank&apos;s frame** only the drone moves. With the drone at (x, y, z) from the turret, the yaw is just atan2(x, z). Now the yaw is {{yaw}}° and the pitch {{pitch}}°.</source>
        <translation>**戦車の座標系**では、動くのはドローンだけです。砲塔から見てドローンが (x, y, z) にあれば、ヨーは atan2(x, z) です。今のヨーは {{yaw}}°、ピッチは {{pitch}}° です。</translation>
    </message>
    <message>
        <source>The yaw stops at **60°** either way, and the pitch at 10° down and 45° up. The plot has the yaw as y and the pitch as x, with up negative. Where it is flat, a joint is at its limit: the barrel comes as near as it can, and misses.</source>
        <translation>ヨーは左右 **60°** まで、ピッチは下 10°、上 45° までです。プロットの y がヨー、x がピッチ (上が負) です。平らな所ではジョイントが限界にあり、砲身はできるだけ近くを向きますが、外れます。</translation>
    </message>
    <message>
        <source>**Aim at the drone.** In the barrel&apos;s frame it is at ({{x}}, {{y}}, {{z}}): you are on target when x and y are 0.</source>
        <translation>**ドローンを狙いましょう**。砲身の座標系では ({{x}}, {{y}}, {{z}}) にあります。x と y が 0 になれば命中です。</translation>
    </message>
    <message>
        <source>Set the yaw first, until x is 0. The pitch turns about the barrel&apos;s x axis, so it leaves x alone.</source>
        <translation>まず x が 0 になるまでヨーを合わせます。ピッチは砲身の x 軸のまわりの回転なので、x を変えません。</translation>
    </message>
    <message>
        <source>A moving target</source>
        <translation>動く標的</translation>
    </message>
    <message>
        <source>In the tank&apos;s frame</source>
        <translation>戦車の座標系で</translation>
    </message>
    <message>
        <source>The limits</source>
        <translation>限界</translation>
    </message>
    <message>
        <source>Aim by hand</source>
        <translation>手で狙う</translation>
    </message>
    <message>
        <source>A limb starts as a unit cube, **stretched** by S(0.08, 0.34, 0.08). Its origin is still at its middle, so a turn would spin it like a propeller.</source>
        <translation>手足は、単位立方体を S(0.08, 0.34, 0.08) で**引き伸ばす**ところから始まります。原点はまだ中央にあるので、回すとプロペラのように回ってしまいます。</translation>
    </message>
    <message>
        <source>The box is **lowered** by half its length, T(0, -0.17, 0). Now the origin is at the shoulder. Both factors belong to the shape, so no child would inherit them.</source>
        <translation>箱を長さの半分、T(0, -0.17, 0) だけ**下げます**。これで原点が肩に来ます。どちらの因子もシェイプのものなので、子には受け継がれません。</translation>
    </message>
    <message>
        <source>Rx **swings** it about that origin, and then T takes it to the shoulder. **Step through** it from the right: stretch, lower, swing, attach.</source>
        <translation>Rx がその原点のまわりに**振り**、それから T が肩へ運びます。右から**ステップ実行**しましょう。伸ばす、下げる、振る、付ける。</translation>
    </message>
    <message>
        <source>Robot&apos;s own factors go on the left, and **carry** the arm round the circle. The arm knows nothing of the walk.</source>
        <translation>Robot 自身の因子は左に付き、腕を円に沿って**運びます**。腕は歩いていることを知りません。</translation>
    </message>
    <message>
        <source>The same two factors, **swapped**: attach, then swing. Now the arm turns about Robot&apos;s origin, between the feet, and leaves the shoulder.</source>
        <translation>同じ 2 つの因子を**入れ替え**ました。付けてから振ります。腕は足の間にある Robot の原点のまわりを回り、肩から離れます。</translation>
    </message>
    <message>
        <source>The order is right again, so any turn keeps the arm on its shoulder. **Turn it to match the ghost.**</source>
        <translation>順序を元に戻したので、どう回しても腕は肩に付いたままです。**回してゴーストに合わせましょう**。</translation>
    </message>
    <message>
        <source>Turn about x</source>
        <translation>x 軸まわりの回転</translation>
    </message>
    <message>
        <source>Turn about y</source>
        <translation>y 軸まわりの回転</translation>
    </message>
    <message>
        <source>The turn about x acts first: raise the arm forward, a little past level. Then swing it outward about y.</source>
        <translation>x 軸まわりの回転が先に働きます。腕を前へ、水平より少し上まで上げ、それから y 軸のまわりに外へ振ります。</translation>
    </message>
    <message>
        <source>Stretched</source>
        <translation>引き伸ばす</translation>
    </message>
    <message>
        <source>Hung from its pivot</source>
        <translation>支点から吊るす</translation>
    </message>
    <message>
        <source>Swung</source>
        <translation>振る</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>運ぶ</translation>
    </message>
    <message>
        <source>The wrong order</source>
        <translation>間違った順序</translation>
    </message>
    <message>
        <source>Point the way</source>
        <translation>指し示す</translation>
    </message>
    <message>
        <source>**Yaw** turns about z. Each column of a matrix says where an axis goes: x goes to (cos, sin, 0), and z stays.</source>
        <translation>**ヨー**は z 軸まわりの回転です。行列の各列は軸の行き先を表します。x は (cos, sin, 0) へ行き、z は動きません。</translation>
    </message>
    <message>
        <source>**Pitch** turns about y, inside the yaw ring. Here the minus sign is below the diagonal, because a positive turn takes z toward x.</source>
        <translation>**ピッチ**は、ヨーのリングの内側での y 軸まわりの回転です。正の回転が z を x へ向けるので、ここではマイナスが対角線の下に来ます。</translation>
    </message>
    <message>
        <source>**Roll** turns about x, inside both. The first column is (1, 0, 0), so the nose does not move.</source>
        <translation>**ロール**は、両方の内側での x 軸まわりの回転です。最初の列は (1, 0, 0) なので、機首は動きません。</translation>
    </message>
    <message>
        <source>Roll acts first, then pitch, then yaw. The first column is the way the nose points, and roll is not in it.</source>
        <translation>ロールが最初に働き、次にピッチ、最後にヨーです。最初の列は機首の向きで、ロールは含まれません。</translation>
    </message>
    <message>
        <source>At a pitch of 90° the yaw and roll rings **line up**. Both sliders now make the same turn, and only yaw - roll = {{yaw - roll}}° is in the matrix. One way of turning is lost.</source>
        <translation>ピッチが 90° になると、ヨーとロールのリングが**そろいます**。2 つのスライダーは同じ回転になり、行列には yaw - roll = {{yaw - roll}}° だけが残ります。回り方が 1 つ失われます。</translation>
    </message>
    <message>
        <source>Follow the **nose**, (1.2, 0, 0), out through each ring to the world, then through the camera to a pixel. Orbit the view: only the last four rows change.</source>
        <translation>**機首** (1.2, 0, 0) を、各リングを通ってワールドへ、さらにカメラを通ってピクセルまで追いましょう。ビューを回すと、変わるのは最後の 4 行だけです。</translation>
    </message>
    <message>
        <source>**Turn the aircraft to match the ghost.**</source>
        <translation>**飛行機を回してゴーストに合わせましょう**。</translation>
    </message>
    <message>
        <source>Work from the outer ring inward. Point the nose with yaw and pitch; roll cannot spoil that.</source>
        <translation>外側のリングから内側へ進めます。ヨーとピッチで機首を向ければ、ロールでそれが崩れることはありません。</translation>
    </message>
    <message>
        <source>Their product</source>
        <translation>3 つの積</translation>
    </message>
    <message>
        <source>Gimbal lock</source>
        <translation>ジンバルロック</translation>
    </message>
    <message>
        <source>To a pixel</source>
        <translation>ピクセルまで</translation>
    </message>
    <message>
        <source>Match the attitude</source>
        <translation>姿勢を合わせる</translation>
    </message>
    <message>
        <source>**y = -5s^2 + v·s - 2**. The ball leaves at v = {{v}}, flies for {{v / 5}} s and rises by {{v * v / 20}}. Half the speed gives half the time, but a *quarter* of the height.</source>
        <translation>**y = -5s^2 + v·s - 2** では、ボールは v = {{v}} で飛び出し、{{v / 5}} 秒飛んで {{v * v / 20}} 上がります。速さが半分なら時間は半分ですが、高さは *4 分の 1* です。</translation>
    </message>
</context>
<context>
    <name>Label</name>
    <message>
        <source>Validate a file, and report every problem.</source>
        <translation>ファイルを検証し、すべての問題を報告します。</translation>
    </message>
    <message>
        <source>Read one format and write another.</source>
        <translation>ある形式を読み込み、別の形式で書き出します。</translation>
    </message>
    <message>
        <source>Edit a scene hierarchy, and watch it from the frame of any node.</source>
        <translation>シーンの親子関係を編集し、任意のノードの座標系から観察します。</translation>
    </message>
    <message>
        <source>Print where nodes are, in the frame of any node.</source>
        <translation>ノードの位置を、任意のノードの座標系で出力します。</translation>
    </message>
    <message>
        <source>Print the product of matrices that puts a node where it is.</source>
        <translation>ノードの位置を決める行列の積を出力します。</translation>
    </message>
    <message>
        <source>Draw a scene to pictures or a video, as a pane shows it.</source>
        <translation>シーンをペインの表示どおりに画像や動画へ描画します。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>An animator that is off has no effect.</source>
        <translation>オフのアニメーターは作用しません。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>The speed of the first throw.</source>
        <translation>最初に投げ上げる速さです。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>How much speed the ball loses each second on its way up.</source>
        <translation>上昇中のボールが1秒ごとに失う速さです。</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>反発係数</translation>
    </message>
    <message>
        <source>The share of its speed that the ball keeps at each landing.</source>
        <translation>着地のたびにボールが保つ速さの割合です。</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>バウンド</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The ball&apos;s radius, before the node&apos;s scale.</source>
        <translation>ノードのスケールを適用する前のボールの半径です。</translation>
    </message>
    <message>
        <source>How much speed it gains each second, against the scene&apos;s up axis.</source>
        <translation>シーンの上方向の軸と逆向きに、1秒ごとに増す速さです。</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>落下</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>変化率</translation>
    </message>
    <message>
        <source>The share of the way to its goal that it goes in 1/60 s. At 1 it does not lag.</source>
        <translation>目標までの距離のうち、1/60 秒で進む割合です。1 では遅れません。</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>追従</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>数式</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What the Joints panel and the command line call it.</source>
        <translation>ジョイントパネルとコマンドラインで使う名前です。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Where the joint stands, within its limits.</source>
        <translation>可動範囲内でのジョイントの現在の値です。</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>The least value. Leave it empty for no limit.</source>
        <translation>最小値です。制限しない場合は空欄にします。</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The greatest value. Leave it empty for no limit.</source>
        <translation>最大値です。制限しない場合は空欄にします。</translation>
    </message>
    <message>
        <source>Mimics</source>
        <translation>連動元</translation>
    </message>
    <message>
        <source>The node whose joint gives this one its value.</source>
        <translation>このジョイントに値を与えるジョイントを持つノードです。</translation>
    </message>
    <message>
        <source>Its joint</source>
        <translation>元ジョイント</translation>
    </message>
    <message>
        <source>The name of that node&apos;s joint. Leave it empty for its first.</source>
        <translation>そのノードのジョイントの名前です。空欄にすると最初のジョイントを使います。</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>The other joint&apos;s value is multiplied by this.</source>
        <translation>連動元のジョイントの値にこの値を掛けます。</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>And then this is added.</source>
        <translation>その後、この値を加えます。</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>Between keys</source>
        <translation>キー間の補間</translation>
    </message>
    <message>
        <source>How the value goes from one key to the next.</source>
        <translation>あるキーから次のキーへの値の変化のしかたです。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>3次</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>The name of the clip that these keys belong to. With none, they always play.</source>
        <translation>これらのキーが属するクリップの名前です。指定しない場合は常に再生されます。</translation>
    </message>
    <message>
        <source>Keyframes</source>
        <translation>キーフレーム</translation>
    </message>
    <message>
        <source>How much the value gains each second.</source>
        <translation>1秒あたりの値の増加量です。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>The node whose origin it aims at.</source>
        <translation>このノードの原点を注視します。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>The direction of its own that points at the target.</source>
        <translation>ターゲットに向ける、ローカル座標系での方向です。</translation>
    </message>
    <message>
        <source>Up hint</source>
        <translation>上方向の目安</translation>
    </message>
    <message>
        <source>The direction in the world that its own up axis leans toward. All zeros is the scene&apos;s up.</source>
        <translation>自身の上方向の軸を近づける、ワールドでの方向です。すべて 0 ならシーンの上方向になります。</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>注視</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>How far the value goes to each side of the offset.</source>
        <translation>オフセットを中心に値が両側へ振れる幅です。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>The time that one whole cycle takes.</source>
        <translation>1サイクルにかかる時間です。</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>位相</translation>
    </message>
    <message>
        <source>Where in its cycle the wave starts. A quarter turn starts at the peak.</source>
        <translation>波形がサイクルのどこから始まるかを指定します。1/4 回転分で山から始まります。</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>正弦波</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角波</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>自転</translation>
    </message>
    <message>
        <source>Turn steadily about its own axis</source>
        <translation>自身の軸のまわりを一定の速さで回転します</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>公転</translation>
    </message>
    <message>
        <source>Circle the parent&apos;s axis</source>
        <translation>親の軸のまわりを回ります</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>上下動</translation>
    </message>
    <message>
        <source>Rise and fall smoothly</source>
        <translation>滑らかに上下します</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>振り子</translation>
    </message>
    <message>
        <source>Rock like a pendulum</source>
        <translation>振り子のように揺れます</translation>
    </message>
    <message>
        <source>Shuttle</source>
        <translation>往復</translation>
    </message>
    <message>
        <source>Slide to and fro at a steady speed</source>
        <translation>一定の速さで往復します</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>脈動</translation>
    </message>
    <message>
        <source>Swell and shrink</source>
        <translation>膨らんだり縮んだりします</translation>
    </message>
    <message>
        <source>Bounce like a ball</source>
        <translation>ボールのように弾みます</translation>
    </message>
    <message>
        <source>Turn or slide by hand, within limits</source>
        <translation>可動範囲内で手動で回転またはスライドします</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>操縦</translation>
    </message>
    <message>
        <source>Drive with the arrow keys, and jump with Space</source>
        <translation>矢印キーで動かし、Space でジャンプします</translation>
    </message>
    <message>
        <source>Trail the parent instead of riding on it</source>
        <translation>親と一体で動かず、後を追います</translation>
    </message>
    <message>
        <source>Drop as a ball until a solid node holds it up</source>
        <translation>衝突体のノードに支えられるまでボールとして落下します</translation>
    </message>
    <message>
        <source>Look At</source>
        <translation>注視</translation>
    </message>
    <message>
        <source>Aim one axis at another node</source>
        <translation>1つの軸を別のノードに向けます</translation>
    </message>
    <message>
        <source>How fast Up and Down drive it, in its parent&apos;s units.</source>
        <translation>Up と Down で進む速さです (親の単位)。</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>旋回速度</translation>
    </message>
    <message>
        <source>How fast Left and Right turn it.</source>
        <translation>Left と Right で旋回する速さです。</translation>
    </message>
    <message>
        <source>Jump speed</source>
        <translation>ジャンプ速度</translation>
    </message>
    <message>
        <source>How fast it leaves the ground.</source>
        <translation>地面を離れるときの速さです。</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>What the wave&apos;s value does to the node.</source>
        <translation>波形の値がノードに与える作用です。</translation>
    </message>
    <message>
        <source>Move along the axis</source>
        <translation>軸に沿って移動</translation>
    </message>
    <message>
        <source>Rotate about the axis</source>
        <translation>軸まわりに回転</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>A direction of any length. When scaling, its non-zero parts name the axes.</source>
        <translation>方向です (長さは任意)。スケールでは、0 でない成分が対象の軸になります。</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>通過点</translation>
    </message>
    <message>
        <source>A point that the axis of the turn passes through.</source>
        <translation>回転軸が通る点です。</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>座標系</translation>
    </message>
    <message>
        <source>Whose axes are meant: a turn is a spin in the node&apos;s own, and an orbit in its parent&apos;s.</source>
        <translation>どの軸を使うかを指定します。回転は、ノード自身の軸では自転、親の軸では公転になります。</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>ローカル</translation>
    </message>
    <message>
        <source>Parent&apos;s</source>
        <translation>親</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Added to the wave&apos;s value.</source>
        <translation>波形の値に加算されます。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>A key that starts and stops this animator while the scene plays.</source>
        <translation>シーンの再生中にこのアニメーターを開始・停止するキーです。</translation>
    </message>
    <message>
        <source>Key mode</source>
        <translation>キーの動作</translation>
    </message>
    <message>
        <source>What the key does to the animator&apos;s clock.</source>
        <translation>キーがアニメーターの時計に与える作用です。</translation>
    </message>
    <message>
        <source>A press starts or stops it</source>
        <translation>押すたびに開始・停止</translation>
    </message>
    <message>
        <source>Runs while held; Shift reverses</source>
        <translation>押している間動作 (Shift で逆転)</translation>
    </message>
    <message>
        <source>Starts on</source>
        <translation>開始時にオン</translation>
    </message>
    <message>
        <source>It runs from frame 0, until the key is first pressed.</source>
        <translation>フレーム 0 から、最初にキーが押されるまで動作します。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where the node is at this moment, in the chosen frame. Type where it should be, and its attach position follows.</source>
        <translation>選択した座標系での、現時点のノードの位置です。位置を入力すると、アタッチポジションがそれに合わせて変わります。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>How the node is turned at this moment, in the chosen frame. Type other angles, and its own rotation follows.</source>
        <translation>選択した座標系での、現時点のノードの回転です。別の角度を入力すると、ノード自身の回転がそれに合わせて変わります。</translation>
    </message>
    <message>
        <source>The node&apos;s scale at this moment, in the chosen frame. Type another, and its own scale follows.</source>
        <translation>選択した座標系での、現時点のノードのスケールです。別の値を入力すると、ノード自身のスケールがそれに合わせて変わります。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法線</translation>
    </message>
    <message>
        <source>The direction that the mirror faces, in the parent&apos;s frame.</source>
        <translation>親の座標系での、ミラー面の向きです。</translation>
    </message>
    <message>
        <source>A point of the mirror, in the parent&apos;s frame.</source>
        <translation>親の座標系での、ミラー面上の点です。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Where the copies go.</source>
        <translation>複製の並べ方です。</translation>
    </message>
    <message>
        <source>Around an axis</source>
        <translation>軸のまわり</translation>
    </message>
    <message>
        <source>Along a line</source>
        <translation>直線上</translation>
    </message>
    <message>
        <source>As a chain: each under the last</source>
        <translation>チェーン状: 順に前の子にする</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>総数</translation>
    </message>
    <message>
        <source>How many there are in the end, the original included.</source>
        <translation>元のノードを含む最終的な個数です。</translation>
    </message>
    <message>
        <source>The direction to go round, in the parent&apos;s frame.</source>
        <translation>親の座標系での、回転軸の方向です。</translation>
    </message>
    <message>
        <source>A point that the axis passes through, in the parent&apos;s frame.</source>
        <translation>親の座標系での、軸が通る点です。</translation>
    </message>
    <message>
        <source>Full circle</source>
        <translation>全周</translation>
    </message>
    <message>
        <source>Spread them evenly over one whole turn.</source>
        <translation>1周に均等に配置します。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>The turn from each to the next.</source>
        <translation>次の複製までの回転角です。</translation>
    </message>
    <message>
        <source>From each to the next: in the parent&apos;s frame for a line, and in the last one&apos;s for a chain.</source>
        <translation>次の複製までの移動量です。直線では親の座標系、チェーンでは1つ前の座標系で指定します。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>The rotation of each link against the last.</source>
        <translation>1つ前のリンクに対する各リンクの回転です。</translation>
    </message>
    <message>
        <source>The scale of each link against the last.</source>
        <translation>1つ前のリンクに対する各リンクのスケールです。</translation>
    </message>
    <message>
        <source>Phase step</source>
        <translation>位相差</translation>
    </message>
    <message>
        <source>Added to the phase of every sine and triangle wave, from each copy to the next.</source>
        <translation>複製ごとに、すべての正弦波と三角波の位相に加算されます。</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>ベクトル</translation>
    </message>
    <message>
        <source>With row vectors every matrix is transposed, and the product is written in the opposite order.</source>
        <translation>行ベクトルではすべての行列が転置され、積は逆の順序で書かれます。</translation>
    </message>
    <message>
        <source>Columns (OpenGL, Unity)</source>
        <translation>列 (OpenGL, Unity)</translation>
    </message>
    <message>
        <source>Rows (DirectX)</source>
        <translation>行 (DirectX)</translation>
    </message>
    <message>
        <source>Rotation as</source>
        <translation>回転の表現</translation>
    </message>
    <message>
        <source>How the rotation of the result is read.</source>
        <translation>結果の回転の表し方です。</translation>
    </message>
    <message>
        <source>Euler angles x, y, z</source>
        <translation>オイラー角 x, y, z</translation>
    </message>
    <message>
        <source>Euler angles x, z, y</source>
        <translation>オイラー角 x, z, y</translation>
    </message>
    <message>
        <source>Euler angles y, x, z</source>
        <translation>オイラー角 y, x, z</translation>
    </message>
    <message>
        <source>Euler angles y, z, x</source>
        <translation>オイラー角 y, z, x</translation>
    </message>
    <message>
        <source>Euler angles z, x, y</source>
        <translation>オイラー角 z, x, y</translation>
    </message>
    <message>
        <source>Euler angles z, y, x</source>
        <translation>オイラー角 z, y, x</translation>
    </message>
    <message>
        <source>Yaw, pitch and roll</source>
        <translation>ヨー・ピッチ・ロール</translation>
    </message>
    <message>
        <source>Quaternion</source>
        <translation>クォータニオン</translation>
    </message>
    <message>
        <source>Axis and angle</source>
        <translation>軸と角度</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>順に適用</translation>
    </message>
    <message>
        <source>Apply the factors one at a time in the panes.</source>
        <translation>ペインで因子を1つずつ適用します。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>A point in the node&apos;s own frame.</source>
        <translation>ノードのローカル座標系での点です。</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>Whose axes the handles follow, and whose grid they snap to</source>
        <translation>ハンドルが従う軸と、スナップ先のグリッドの座標系です</translation>
    </message>
    <message>
        <source>Own axes</source>
        <translation>ローカルの軸</translation>
    </message>
    <message>
        <source>Parent&apos;s axes</source>
        <translation>親の軸</translation>
    </message>
    <message>
        <source>Pane&apos;s axes</source>
        <translation>ペインの軸</translation>
    </message>
    <message>
        <source>World&apos;s axes</source>
        <translation>ワールドの軸</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>スナップ</translation>
    </message>
    <message>
        <source>Drag in steps. Holding Ctrl does the opposite</source>
        <translation>一定の刻みでドラッグします。Ctrl を押している間は逆になります</translation>
    </message>
    <message>
        <source>Snap to Nodes&apos; Origins</source>
        <translation>ノードの原点にスナップ</translation>
    </message>
    <message>
        <source>While snapping, catch on the origin of a node near the pointer</source>
        <translation>スナップ中、ポインター付近のノードの原点に吸着します</translation>
    </message>
    <message>
        <source>Grid step</source>
        <translation>グリッド間隔</translation>
    </message>
    <message>
        <source>The distance to snap to, in units of the chosen frame</source>
        <translation>スナップする距離です (選択した座標系の単位)</translation>
    </message>
    <message>
        <source>Angle step</source>
        <translation>角度の刻み</translation>
    </message>
    <message>
        <source>The angle to snap to</source>
        <translation>スナップする角度です</translation>
    </message>
    <message>
        <source>Scale step</source>
        <translation>スケールの刻み</translation>
    </message>
    <message>
        <source>The factor to snap to</source>
        <translation>スナップする倍率です</translation>
    </message>
    <message>
        <source>Which axis of the attached node is turned along the surface&apos;s normal</source>
        <translation>アタッチするノードのどの軸を面の法線に合わせるかを指定します</translation>
    </message>
    <message>
        <source>No turn</source>
        <translation>回転なし</translation>
    </message>
    <message>
        <source>x to normal</source>
        <translation>x を法線に</translation>
    </message>
    <message>
        <source>y to normal</source>
        <translation>y を法線に</translation>
    </message>
    <message>
        <source>z to normal</source>
        <translation>z を法線に</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>The unit in which every angle is shown and typed. Files keep degrees</source>
        <translation>すべての角度の表示と入力に使う単位です。ファイルには度で保存されます</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Radians</source>
        <translation>ラジアン</translation>
    </message>
    <message>
        <source>Orrery projects</source>
        <translation>Orrery プロジェクト</translation>
    </message>
    <message>
        <source>Binary glTF</source>
        <translation>バイナリ glTF</translation>
    </message>
    <message>
        <source>glTF</source>
        <translation>glTF</translation>
    </message>
    <message>
        <source>URDF robots</source>
        <translation>URDF ロボット</translation>
    </message>
    <message>
        <source>Xacro robots</source>
        <translation>Xacro ロボット</translation>
    </message>
    <message>
        <source>BVH motion capture</source>
        <translation>BVH モーションキャプチャ</translation>
    </message>
    <message>
        <source>STL meshes</source>
        <translation>STL メッシュ</translation>
    </message>
    <message>
        <source>OBJ meshes</source>
        <translation>OBJ メッシュ</translation>
    </message>
    <message>
        <source>DAE meshes</source>
        <translation>DAE メッシュ</translation>
    </message>
    <message>
        <source>PLY meshes</source>
        <translation>PLY メッシュ</translation>
    </message>
    <message>
        <source>C++ with GLM</source>
        <translation>C++ (GLM)</translation>
    </message>
    <message>
        <source>JavaScript with three.js</source>
        <translation>JavaScript (three.js)</translation>
    </message>
    <message>
        <source>C# for Unity</source>
        <translation>C# (Unity)</translation>
    </message>
    <message>
        <source>key press %1</source>
        <translation>キー入力 %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>shape %1</source>
        <translation>形状 %1</translation>
    </message>
    <message>
        <source>animator %1</source>
        <translation>アニメーター %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>a node&apos;s id</source>
        <translation>ノードの id</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>pane %1</source>
        <translation>ペイン %1</translation>
    </message>
    <message>
        <source>overlay %1</source>
        <translation>オーバーレイ %1</translation>
    </message>
    <message>
        <source>camera %1</source>
        <translation>カメラ %1</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>値 %1</translation>
    </message>
    <message>
        <source>Any text. Names may repeat.</source>
        <translation>任意のテキストです。名前は重複してもかまいません。</translation>
    </message>
    <message>
        <source>Attach at</source>
        <translation>アタッチポジション</translation>
    </message>
    <message>
        <source>The attach position: where the node&apos;s origin sits in its parent&apos;s frame.</source>
        <translation>アタッチポジション: 親の座標系でのノードの原点の位置です。</translation>
    </message>
    <message>
        <source>The turns about x, y and z.</source>
        <translation>x、y、z 軸まわりの回転です。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>The axes in the order in which their turns act: xyz is Rz * Ry * Rx.</source>
        <translation>回転が作用する軸の順序です。xyz は Rz * Ry * Rx になります。</translation>
    </message>
    <message>
        <source>x, y, z (URDF, Blender)</source>
        <translation>x, y, z (URDF, Blender)</translation>
    </message>
    <message>
        <source>x, z, y</source>
        <translation>x, z, y</translation>
    </message>
    <message>
        <source>y, x, z</source>
        <translation>y, x, z</translation>
    </message>
    <message>
        <source>y, z, x</source>
        <translation>y, z, x</translation>
    </message>
    <message>
        <source>z, x, y (Unity)</source>
        <translation>z, x, y (Unity)</translation>
    </message>
    <message>
        <source>z, y, x</source>
        <translation>z, y, x</translation>
    </message>
    <message>
        <source>Stretches the node&apos;s frame, children included. A negative value mirrors it.</source>
        <translation>ノードの座標系を、子も含めて伸縮します。負の値では鏡像になります。</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>せん断</translation>
    </message>
    <message>
        <source>Leans the frame: xy is how far x moves for each unit of y.</source>
        <translation>座標系を傾けます。xy は、y の1単位あたりに x がずれる量です。</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Hiding a node hides its descendants too.</source>
        <translation>ノードを非表示にすると、子孫も非表示になります。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>A locked node cannot be picked in a pane.</source>
        <translation>ロックしたノードはペインで選択できません。</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>衝突体</translation>
    </message>
    <message>
        <source>Its shapes hold up and block the nodes that fall.</source>
        <translation>このノードの形状が、落下するノードを支えたり遮ったりします。</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>視野角</translation>
    </message>
    <message>
        <source>The angle from the bottom of the camera&apos;s picture to its top. With none, the node is no camera.</source>
        <translation>カメラの画像の下端から上端までの角度です。指定しない場合、ノードはカメラになりません。</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>ニア</translation>
    </message>
    <message>
        <source>The camera sees nothing nearer than this.</source>
        <translation>これより近いものはカメラに映りません。</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>ファー</translation>
    </message>
    <message>
        <source>The camera sees nothing farther than this.</source>
        <translation>これより遠いものはカメラに映りません。</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>フレーム/秒</translation>
    </message>
    <message>
        <source>Frame n is at n / fps seconds. Animators run in seconds, at any rate.</source>
        <translation>フレーム n は n / fps 秒の時点です。アニメーターはフレームレートによらず秒単位で動作します。</translation>
    </message>
    <message>
        <source>Length in frames</source>
        <translation>フレーム数</translation>
    </message>
    <message>
        <source>The frame at which playback ends or loops.</source>
        <translation>再生が終了またはループするフレームです。</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>上方向の軸</translation>
    </message>
    <message>
        <source>The axis that is drawn upward. It changes no number.</source>
        <translation>上向きに描画される軸です。数値は変わりません。</translation>
    </message>
    <message>
        <source>y (glTF, Unity)</source>
        <translation>y (glTF, Unity)</translation>
    </message>
    <message>
        <source>z (ROS, Blender)</source>
        <translation>z (ROS, Blender)</translation>
    </message>
    <message>
        <source>Handedness</source>
        <translation>座標系の向き</translation>
    </message>
    <message>
        <source>A left-handed scene is the mirror picture of a right-handed one.</source>
        <translation>左手系のシーンは右手系のシーンの鏡像です。</translation>
    </message>
    <message>
        <source>Right (OpenGL, ROS)</source>
        <translation>右手系 (OpenGL, ROS)</translation>
    </message>
    <message>
        <source>Left (Unity, DirectX)</source>
        <translation>左手系 (Unity, DirectX)</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Shown above the panes when the project is opened.</source>
        <translation>プロジェクトを開いたときにペインの上に表示されます。</translation>
    </message>
    <message>
        <source>Collision shapes</source>
        <translation>衝突形状</translation>
    </message>
    <message>
        <source>Show the shapes that are marked as collision shapes, such as a URDF file has.</source>
        <translation>URDF ファイルなどにある、衝突形状に指定された形状を表示します。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Where the shape&apos;s centre sits in the node&apos;s frame. Children stay put.</source>
        <translation>ノードの座標系での形状の中心の位置です。子は動きません。</translation>
    </message>
    <message>
        <source>Turns the shape alone about x, then y, then z.</source>
        <translation>形状だけを x、y、z 軸の順に回転します。</translation>
    </message>
    <message>
        <source>Stretches the shape alone.</source>
        <translation>形状だけを伸縮します。</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>衝突形状</translation>
    </message>
    <message>
        <source>It is hidden unless the scene&apos;s settings show collision shapes.</source>
        <translation>シーンの設定で衝突形状を表示しない限り、非表示になります。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>A glTF, STL, OBJ, DAE or PLY file.</source>
        <translation>glTF、STL、OBJ、DAE、PLY のいずれかのファイルです。</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>The index of one of a glTF file&apos;s meshes. With -1, it is the whole file.</source>
        <translation>glTF ファイル内のメッシュのインデックスです。-1 ではファイル全体になります。</translation>
    </message>
    <message>
        <source>From the shape&apos;s y axis to its rim.</source>
        <translation>形状の y 軸から縁までの距離です。</translation>
    </message>
    <message>
        <source>The radius of the body and its ends.</source>
        <translation>胴体と両端の半径です。</translation>
    </message>
    <message>
        <source>From the bone&apos;s axis to its widest corners.</source>
        <translation>ボーンの軸から最も太い部分の角までの距離です。</translation>
    </message>
    <message>
        <source>From the centre to the middle of the tube.</source>
        <translation>中心から管の中央までの距離です。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>The whole length along the shape&apos;s y axis.</source>
        <translation>形状の y 軸に沿った全長です。</translation>
    </message>
    <message>
        <source>Tube</source>
        <translation>管の半径</translation>
    </message>
    <message>
        <source>The radius of the tube.</source>
        <translation>管の半径です。</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>側面の数</translation>
    </message>
    <message>
        <source>The number of side faces. One of them faces +x.</source>
        <translation>側面の数です。そのうち1つは +x を向きます。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>The full lengths of the edges.</source>
        <translation>各辺の全長です。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>直方体</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>円柱</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>円錐</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>カプセル</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>角柱</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>トーラス</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>ボーン</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>A few words that head the step.</source>
        <translation>ステップの短い見出しです。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>説明文</translation>
    </message>
    <message>
        <source>What to notice in this step.</source>
        <translation>このステップで注目する点です。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>The node whose motion it shows.</source>
        <translation>動きを表示する対象のノードです。</translation>
    </message>
    <message>
        <source>Past</source>
        <translation>過去</translation>
    </message>
    <message>
        <source>How far back it reaches. Nothing comes before frame 0.</source>
        <translation>どこまでさかのぼるかを指定します。フレーム 0 より前はありません。</translation>
    </message>
    <message>
        <source>Future</source>
        <translation>未来</translation>
    </message>
    <message>
        <source>How far ahead it reaches.</source>
        <translation>どこまで先を表示するかを指定します。</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>The number of frames from one copy to the next.</source>
        <translation>ある像から次の像までのフレーム数です。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>The arrow is as long as the way that the node would go in this time.</source>
        <translation>この時間にノードが進む距離が矢印の長さになります。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>計測先</translation>
    </message>
    <message>
        <source>The node to measure to. With none, it is the world&apos;s origin.</source>
        <translation>計測先のノードです。指定しない場合はワールドの原点になります。</translation>
    </message>
    <message>
        <source>Measured in</source>
        <translation>基準座標系</translation>
    </message>
    <message>
        <source>The frame to measure in.</source>
        <translation>計測に使う座標系です。</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>表示内容</translation>
    </message>
    <message>
        <source>What is plotted against time.</source>
        <translation>時間に対してグラフにする量です。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>軌跡</translation>
    </message>
    <message>
        <source>Multi-exposure</source>
        <translation>多重露光</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>計測</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Grid and Axes</source>
        <translation>グリッドと軸</translation>
    </message>
    <message>
        <source>Show the grid and the axes of the pane&apos;s own frame</source>
        <translation>ペイン自身の座標系のグリッドと軸を表示します</translation>
    </message>
    <message>
        <source>Coordinate Labels</source>
        <translation>座標ラベル</translation>
    </message>
    <message>
        <source>Which nodes are labelled with their position in the pane&apos;s frame</source>
        <translation>ペインの座標系での位置をラベル表示するノードです</translation>
    </message>
    <message>
        <source>Every Node</source>
        <translation>すべてのノード</translation>
    </message>
    <message>
        <source>The Selection</source>
        <translation>選択中のノード</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Isolate</source>
        <translation>単独表示</translation>
    </message>
    <message>
        <source>Hide all but the pane&apos;s node: the object as modelled, before any parent</source>
        <translation>ペインのノード以外を隠し、親の影響を受ける前のモデリングされたままの姿を表示します</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>The Node Alone</source>
        <translation>ノードのみ</translation>
    </message>
    <message>
        <source>With Its Descendants</source>
        <translation>子孫を含む</translation>
    </message>
    <message>
        <source>All Frames</source>
        <translation>全座標系</translation>
    </message>
    <message>
        <source>Show every node&apos;s axes, name and link to its parent, and the axes of turns</source>
        <translation>すべてのノードの軸、名前、親へのリンク、および回転軸を表示します</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>平行投影</translation>
    </message>
    <message>
        <source>Draw without perspective</source>
        <translation>遠近感なしで描画します</translation>
    </message>
    <message>
        <source>Field of View</source>
        <translation>視野角</translation>
    </message>
    <message>
        <source>The angle from the bottom of the picture to its top</source>
        <translation>画像の下端から上端までの角度です</translation>
    </message>
    <message>
        <source>Look through the Camera</source>
        <translation>カメラから見る</translation>
    </message>
    <message>
        <source>In the frame of a camera node, show what that camera sees</source>
        <translation>カメラノードの座標系で、そのカメラに映るものを表示します</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Of all the panes together, in pixels.</source>
        <translation>すべてのペインを合わせた幅です (ピクセル単位)。</translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation>ピクセル単位です。</translation>
    </message>
    <message>
        <source>All panes</source>
        <translation>すべてのペイン</translation>
    </message>
    <message>
        <source>Put every pane side by side, or draw only the active one.</source>
        <translation>すべてのペインを並べるか、アクティブなペインだけを描画します。</translation>
    </message>
    <message>
        <source>Grids and labels</source>
        <translation>グリッドとラベル</translation>
    </message>
    <message>
        <source>Without them there are only the shapes.</source>
        <translation>オフにすると形状だけになります。</translation>
    </message>
    <message>
        <source>Many frames</source>
        <translation>複数フレーム</translation>
    </message>
    <message>
        <source>A video, or numbered pictures, and not one picture of the present frame.</source>
        <translation>現在のフレームの画像1枚ではなく、動画または連番画像にします。</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>開始フレーム</translation>
    </message>
    <message>
        <source>Where it starts.</source>
        <translation>開始する位置です。</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>終了フレーム</translation>
    </message>
    <message>
        <source>Where it ends. This frame is included.</source>
        <translation>終了する位置です。このフレームも含まれます。</translation>
    </message>
    <message>
        <source>Print the JSON Schema of a project file, for a text editor.</source>
        <translation>テキストエディター用に、プロジェクトファイルの JSON Schema を出力します。</translation>
    </message>
    <message>
        <source>Draw fading copies of the selection, or stop</source>
        <translation>選択ノードの残像の表示を切り替えます</translation>
    </message>
    <message>
        <source>Draw fading copies of this node over the timeline; repeatable.</source>
        <translation>タイムライン全体にわたるこのノードの残像を描きます。複数回指定可。</translation>
    </message>
    <message>
        <source>Show the distance and the angle between the two nodes selected last</source>
        <translation>最後に選択した 2 つのノード間の距離と角度を表示します</translation>
    </message>
    <message>
        <source>Draw the selection&apos;s path in each pane&apos;s frame, or stop</source>
        <translation>各ペインの座標系で、選択ノードの軌跡の表示を切り替えます</translation>
    </message>
    <message>
        <source>Draw this node&apos;s path over the timeline; repeatable.</source>
        <translation>タイムライン全体にわたるこのノードの軌跡を描きます。複数回指定可。</translation>
    </message>
    <message>
        <source>Draw the selection&apos;s velocity in each pane&apos;s frame, or stop</source>
        <translation>各ペインの座標系で、選択ノードの速度の表示を切り替えます</translation>
    </message>
    <message>
        <source>Frames to bake</source>
        <translation>ベイクするフレーム</translation>
    </message>
    <message>
        <source>first</source>
        <translation>最初</translation>
    </message>
    <message>
        <source>last</source>
        <translation>最後</translation>
    </message>
    <message>
        <source>The x or y axis of the parent of &quot;%1&quot; has collapsed at frame %2, so it follows along the world&apos;s axes.</source>
        <translation>フレーム %2 で &quot;%1&quot; の親の x 軸または y 軸がつぶれているため、ワールドの軸に沿って追従します。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始時刻</translation>
    </message>
    <message>
        <source>The times, in rising order, at which the node is handed over.</source>
        <translation>ノードを受け渡す時刻です。昇順に並べます。</translation>
    </message>
    <message>
        <source>Rides with</source>
        <translation>運ぶノード</translation>
    </message>
    <message>
        <source>For each time, the node that carries it from then on, in place of its parent.</source>
        <translation>各時刻から、親に代わってこのノードを運ぶノードです。</translation>
    </message>
    <message>
        <source>Handover</source>
        <translation>受け渡し</translation>
    </message>
    <message>
        <source>From a chosen time on, ride with another node instead of the parent</source>
        <translation>指定した時刻から、親ではなく別のノードと一体で動きます</translation>
    </message>
    <message>
        <source>drive</source>
        <translation>前後移動</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>旋回</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Bake one animation</source>
        <translation>1つのアニメーションにベイク</translation>
    </message>
    <message>
        <source>For glTF, bake what plays into one animation, and do not keep the clips and their keys.</source>
        <translation>glTF で、再生される動きを1つのアニメーションにベイクします。クリップとそのキーは保持しません。</translation>
    </message>
    <message>
        <source>For glTF, bake only these frames (default: the timeline).</source>
        <translation>glTF で、これらのフレームだけをベイクします (既定: タイムライン)。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>From 0, which is clear, to 1, which hides what is behind it.</source>
        <translation>0 は透明、1 は後ろのものを隠します。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>A picture that covers the shape in place of its colour. A mesh keeps its own.</source>
        <translation>色の代わりに形状を覆う画像です。メッシュ自身のテクスチャはそのまま残ります。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Plain parts</source>
        <translation>色のない部分</translation>
    </message>
    <message>
        <source>The colour of the parts of the mesh that have none of their own.</source>
        <translation>メッシュのうち、自身の色を持たない部分の色です。</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>影</translation>
    </message>
    <message>
        <source>Show heights by a soft shadow on the plane of the grid</source>
        <translation>グリッドの面に柔らかい影を落として高さを示します</translation>
    </message>
    <message>
        <source>The colour of the shape&apos;s surface. A texture covers it, a mesh&apos;s own too.</source>
        <translation>形状の表面の色です。テクスチャ (メッシュ自身のものも) があれば、それに覆われます。</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新しい名前</translation>
    </message>
    <message>
        <source>A number is added, or takes the place of #: Leg##_L gives Leg01_L. Leave it empty to keep the names.</source>
        <translation>番号が末尾に付くか、# の位置に入ります。Leg##_L は Leg01_L になります。空のままにすると名前は変わりません。</translation>
    </message>
    <message>
        <source>Count from</source>
        <translation>開始番号</translation>
    </message>
    <message>
        <source>The number of the node that is highest in the outliner.</source>
        <translation>アウトライナーで最も上にあるノードの番号です。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換前</translation>
    </message>
    <message>
        <source>The text to look for in each name. Capitals count.</source>
        <translation>各名前の中で探す文字列です。大文字と小文字を区別します。</translation>
    </message>
    <message>
        <source>With</source>
        <translation>置換後</translation>
    </message>
    <message>
        <source>What takes the place of that text. Leave it empty to take the text out.</source>
        <translation>その文字列の代わりに入る文字列です。空のままにすると削除します。</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>The copies follow later changes to the original.</source>
        <translation>コピーは、元のノードの今後の変更に追従します。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>The file of which this is a linked copy.</source>
        <translation>このリンクコピーの元になるファイルです。</translation>
    </message>
    <message>
        <source>The id of the node of which this is a linked copy.</source>
        <translation>このリンクコピーの元になるノードの ID です。</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>The ids of the source&apos;s nodes that this copy leaves out.</source>
        <translation>このコピーから除かれた、ソースのノードの ID です。</translation>
    </message>
    <message>
        <source>In a linked copy, the id of the source&apos;s node that this one follows.</source>
        <translation>リンクコピーの中で、このノードが追従するソースのノードの ID です。</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>オーバーライド</translation>
    </message>
    <message>
        <source>In a linked copy, the values that no longer follow the source.</source>
        <translation>リンクコピーの中で、ソースに追従しなくなった値です。</translation>
    </message>
    <message>
        <source>Plane of the Grids</source>
        <translation>グリッドの平面</translation>
    </message>
    <message>
        <source>The plane of its frame in which each grid lies, and on which the shadow falls</source>
        <translation>各グリッドが置かれ、影が落ちる座標系の平面</translation>
    </message>
    <message>
        <source>The Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>The yz Plane</source>
        <translation>yz 平面</translation>
    </message>
    <message>
        <source>The xz Plane</source>
        <translation>xz 平面</translation>
    </message>
    <message>
        <source>The xy Plane</source>
        <translation>xy 平面</translation>
    </message>
    <message>
        <source>Find the joint values that put a node somewhere.</source>
        <translation>ノードを目的の場所に置くジョイントの値を求めます。</translation>
    </message>
    <message>
        <source>What the formula calls it.</source>
        <translation>数式の中での名前です。</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>The node whose place or joint is read.</source>
        <translation>位置またはジョイントを読み取るノードです。</translation>
    </message>
    <message>
        <source>The name of the node&apos;s joint whose value is read, in degrees or units.</source>
        <translation>値 (度または単位) を読み取るジョイントの名前です。</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>読む値</translation>
    </message>
    <message>
        <source>A coordinate of the node&apos;s origin, or its distance from the frame&apos;s origin.</source>
        <translation>ノードの原点の座標、または座標系の原点からの距離です。</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>z</source>
        <translation>z</translation>
    </message>
    <message>
        <source>In</source>
        <translation>座標系</translation>
    </message>
    <message>
        <source>The frame in which the node&apos;s place is measured.</source>
        <translation>ノードの位置を計測する座標系です。</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>入力 %1</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Places and joints of the scene, whose names the formula can use.</source>
        <translation>数式から名前で使える、シーン内の位置やジョイントです。</translation>
    </message>
    <message>
        <source>An expression of t, frame, pi and its inputs, with + - * / ^, comparisons, a ? b : c, and sin cos tan asin acos atan atan2 sind cosd sqrt exp ln abs sign floor ceil round mod min max clamp lerp smoothstep.</source>
        <translation>t、frame、pi と入力を使った式です。+ - * / ^、比較、a ? b : c、および sin cos tan asin acos atan atan2 sind cosd sqrt exp ln abs sign floor ceil round mod min max clamp lerp smoothstep が使えます。</translation>
    </message>
    <message>
        <source>Move, turn or scale by an expression of time, or of other nodes</source>
        <translation>時間やほかのノードの式で移動・回転・拡大縮小します</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>イーズ</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>The curve goes through these points of the parent&apos;s frame.</source>
        <translation>曲線は親の座標系のこれらの点を通ります。</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The curve comes back to its first point, and the node goes round and round.</source>
        <translation>曲線が最初の点に戻り、ノードは周回し続けます。</translation>
    </message>
    <message>
        <source>How far it goes along the curve in a second. At 0, only the distance moves it.</source>
        <translation>1秒間に曲線に沿って進む長さです。0 のときは距離だけで動きます。</translation>
    </message>
    <message>
        <source>How far along the curve it is, before the speed adds to that.</source>
        <translation>速さによる分を足す前の、曲線に沿った位置です。</translation>
    </message>
    <message>
        <source>Faces with</source>
        <translation>前方の軸</translation>
    </message>
    <message>
        <source>The direction of its own that turns along the curve. With all zeros, it keeps its own rotation.</source>
        <translation>曲線に沿って向ける、ノード自身の方向です。すべて 0 のときは自身の回転を保ちます。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Ride along a curve at a steady speed</source>
        <translation>曲線に沿って一定の速さで進みます</translation>
    </message>
    <message>
        <source>The node that it reaches for.</source>
        <translation>届かせる先のノードです。</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>合わせるもの</translation>
    </message>
    <message>
        <source>What of the target&apos;s the joints give this node.</source>
        <translation>ジョイントでターゲットの何に合わせるかです。</translation>
    </message>
    <message>
        <source>Its position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Its position and axes</source>
        <translation>位置と向き</translation>
    </message>
    <message>
        <source>Aim at it</source>
        <translation>照準</translation>
    </message>
    <message>
        <source>Joints from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The highest node whose joints it may set. With none, it may set all above it.</source>
        <translation>ジョイントを動かしてよい最上位のノードです。指定しないと、上位のすべてを動かせます。</translation>
    </message>
    <message>
        <source>Bend toward</source>
        <translation>曲げる方向</translation>
    </message>
    <message>
        <source>The middle of the chain, such as a knee, bends toward this node.</source>
        <translation>膝など、チェーンの中間がこのノードの方へ曲がります。</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>リーチ</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>At 1 it acts fully, and at 0 the node&apos;s own values hold.</source>
        <translation>1 で完全に作用し、0 ではノード自身の値のままです。</translation>
    </message>
    <message>
        <source>Within a distance of</source>
        <translation>距離の許容差</translation>
    </message>
    <message>
        <source>How far, in the world, the keys may put a node from where it is now. A scale stays within this too. A larger one gives fewer keys.</source>
        <translation>キーにしたとき、ワールドでの位置が今からずれてよい距離です。スケールもこの範囲に収まります。大きくするとキーが減ります。</translation>
    </message>
    <message>
        <source>Within an angle of</source>
        <translation>角度の許容差</translation>
    </message>
    <message>
        <source>How far, in the world, the keys may turn a node from how it is turned now.</source>
        <translation>キーにしたとき、ワールドでの向きが今からずれてよい角度です。</translation>
    </message>
    <message>
        <source>Descendants too</source>
        <translation>子孫も含める</translation>
    </message>
    <message>
        <source>Also bake the motion of every node under the selection.</source>
        <translation>選択ノードの下にあるすべてのノードの動きもベイクします。</translation>
    </message>
    <message>
        <source>Move Arms by Their Joints</source>
        <translation>アームをジョイントで動かす</translation>
    </message>
    <message>
        <source>Moving or rotating a part of an arm sets the arm&apos;s joints. Turn it off to change where the part is mounted</source>
        <translation>アームの一部を移動・回転すると、アームのジョイントが動きます。取り付け位置を変えるにはオフにします</translation>
    </message>
    <message>
        <source>A graphics camera looks along -z with y up, or along +z in a left-handed scene. An optical one looks along +z with x right and y down.</source>
        <translation>グラフィックスのカメラは y を上にして -z 方向 (左手系のシーンでは +z 方向) を見ます。光学カメラは x を右、y を下にして +z 方向を見ます。</translation>
    </message>
    <message>
        <source>Graphics: y up</source>
        <translation>グラフィックス: y が上</translation>
    </message>
    <message>
        <source>Optical: y down (ROS)</source>
        <translation>光学: y が下 (ROS)</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>記号</translation>
    </message>
    <message>
        <source>Show the matrices with names in place of the values that move.</source>
        <translation>動く値を名前に置き換えて行列を表示します。</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>ウェブページ</translation>
    </message>
    <message>
        <source>The node whose value it sets.</source>
        <translation>値を設定するノードです。</translation>
    </message>
    <message>
        <source>Animator</source>
        <translation>アニメーター</translation>
    </message>
    <message>
        <source>The index, from 0, of the node&apos;s animator that has the value.</source>
        <translation>その値を持つアニメーターの、0 から数えた番号です。</translation>
    </message>
    <message>
        <source>The key of the value, such as position or rate.</source>
        <translation>position や rate など、値のキーです。</translation>
    </message>
    <message>
        <source>Which of the three numbers of a vector it sets.</source>
        <translation>ベクトルの 3 つの数のどれを設定するかです。</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>The value at the left end of the slider.</source>
        <translation>スライダーの左端の値です。</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>The value at the right end of the slider.</source>
        <translation>スライダーの右端の値です。</translation>
    </message>
    <message>
        <source>What the caption and the goal&apos;s formula call its value.</source>
        <translation>キャプションとゴールの式で、この値を呼ぶ名前です。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>What stands over the slider, in place of the field&apos;s own name.</source>
        <translation>フィールド名の代わりにスライダーの上に出す言葉です。</translation>
    </message>
    <message>
        <source>slider %1</source>
        <translation>スライダー %1</translation>
    </message>
    <message>
        <source>The node whose maths stands beside the panes.</source>
        <translation>ペインの横に計算を表示するノードです。</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>積</translation>
    </message>
    <message>
        <source>Show its factors, with their present values.</source>
        <translation>因子を現在の値で表示します。</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>行列</translation>
    </message>
    <message>
        <source>Show what the factors multiply out to.</source>
        <translation>因子を掛け合わせた結果を表示します。</translation>
    </message>
    <message>
        <source>Offer a slider that applies the factors one at a time.</source>
        <translation>因子を 1 つずつ適用するスライダーを出します。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Show the code for its matrix. The lines that the step before lacks are marked.</source>
        <translation>行列を作るコードを表示します。前のステップにない行には印が付きます。</translation>
    </message>
    <message>
        <source>To the screen</source>
        <translation>画面への変換</translation>
    </message>
    <message>
        <source>Follow a point of the node through each space to its pixel.</source>
        <translation>ノードの点を、各空間を通ってピクセルまで追います。</translation>
    </message>
    <message>
        <source>Bring</source>
        <translation>動かすノード</translation>
    </message>
    <message>
        <source>The node that has to be brought to its ghost.</source>
        <translation>ゴーストに重ねるノードです。</translation>
    </message>
    <message>
        <source>Ghost in</source>
        <translation>ゴーストの座標系</translation>
    </message>
    <message>
        <source>The frame in which the ghost stands.</source>
        <translation>ゴーストを置く座標系です。</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where the ghost&apos;s origin is.</source>
        <translation>ゴーストの原点の位置です。</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>The ghost&apos;s turns about x, y and z, in that order.</source>
        <translation>ゴーストの x、y、z 軸まわりの回転で、この順に働きます。</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>許容距離</translation>
    </message>
    <message>
        <source>How near to the ghost the node has to come.</source>
        <translation>ノードがゴーストにどこまで近づけばよいかです。</translation>
    </message>
    <message>
        <source>And within</source>
        <translation>許容角度</translation>
    </message>
    <message>
        <source>How nearly it has to be turned like the ghost. Leave it empty for any way.</source>
        <translation>向きをゴーストにどこまで合わせればよいかです。空にすると向きは問いません。</translation>
    </message>
    <message>
        <source>Make true</source>
        <translation>満たす式</translation>
    </message>
    <message>
        <source>A condition on the step&apos;s inputs and named sliders, such as y == 3 &amp;&amp; speed &lt; 5.</source>
        <translation>y == 3 &amp;&amp; speed &lt; 5 のような、ステップの入力と名前付きスライダーについての条件です。</translation>
    </message>
    <message>
        <source>Equal within</source>
        <translation>等号の許容差</translation>
    </message>
    <message>
        <source>How far apart the two sides of == may be.</source>
        <translation>== の両辺がどれだけ違ってよいかです。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>It is shown when the student asks for it.</source>
        <translation>生徒が求めたときに表示されます。</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>マークダウン</translation>
    </message>
    <message>
        <source>The caption and the hint take **bold**, *italics*, lists, x_1, x^2 and live values such as {{2 * t}}.</source>
        <translation>キャプションとヒントに、**太字**、*斜体*、リスト、x_1、x^2 と、{{2 * t}} のようなライブの値を使えます。</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>スライダー</translation>
    </message>
    <message>
        <source>The values that a student may change.</source>
        <translation>生徒が変えてよい値です。</translation>
    </message>
    <message>
        <source>Places and joints of the scene, whose names the caption and the goal can use.</source>
        <translation>シーンの位置やジョイントです。その名前をキャプションとゴールで使えます。</translation>
    </message>
    <message>
        <source>Keep the selection labelled in every pane, or stop</source>
        <translation>選択したノードのラベルをすべてのペインに常に表示します。もう一度で止めます</translation>
    </message>
    <message>
        <source>Angular speed</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>More nodes, whose curves share the plot.</source>
        <translation>同じプロットに曲線を描く、ほかのノードです。</translation>
    </message>
    <message>
        <source>Numbers in Labels</source>
        <translation>ラベルに座標を表示</translation>
    </message>
    <message>
        <source>Without them, a label is only its node&apos;s name</source>
        <translation>オフにすると、ラベルはノードの名前だけになります</translation>
    </message>
    <message>
        <source>Put the name and the caption of the lesson&apos;s step above the panes.</source>
        <translation>レッスンのステップの名前とキャプションをペインの上に入れます。</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Put the plots under the panes.</source>
        <translation>プロットをペインの下に入れます。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Put the time and the frame at the bottom.</source>
        <translation>時間とフレームを下端に入れます。</translation>
    </message>
    <message>
        <source>Every step</source>
        <translation>すべてのステップ</translation>
    </message>
    <message>
        <source>A numbered picture of each step of the lesson, with its own values and view.</source>
        <translation>レッスンの各ステップを、その値とビューで番号付きの画像にします。</translation>
    </message>
    <message>
        <source>Say what has changed between two files of any formats.</source>
        <translation>任意の形式の 2 つのファイルの間で、何が変わったかを表示します。</translation>
    </message>
    <message>
        <source>Centre of Mass</source>
        <translation>重心</translation>
    </message>
    <message>
        <source>Show the centres of mass of the selection and its descendants, and of them all</source>
        <translation>選択したノードとその子孫の重心と、全体の重心を表示します</translation>
    </message>
    <message>
        <source>In kilograms. It moves nothing: it is for a URDF, and for the centre of mass.</source>
        <translation>単位はキログラムです。動きには影響せず、URDF と重心の表示に使います。</translation>
    </message>
    <message>
        <source>Its centre</source>
        <translation>重心</translation>
    </message>
    <message>
        <source>Where the centre of mass is, in the node&apos;s own frame.</source>
        <translation>ノード自身の座標系での重心の位置です。</translation>
    </message>
    <message>
        <source>In pixels, as a calibration&apos;s fy, or in millimetres.</source>
        <translation>キャリブレーションの fy のようにピクセルで、またはミリメートルで指定します。</translation>
    </message>
    <message>
        <source>In the same unit: the picture&apos;s pixels, or the sensor&apos;s millimetres.</source>
        <translation>同じ単位で、画像のピクセル数かセンサーのミリメートルを指定します。</translation>
    </message>
    <message>
        <source>x, y, z, w</source>
        <translation>x, y, z, w</translation>
    </message>
    <message>
        <source>The rotation as a quaternion. Four numbers of any length will do.</source>
        <translation>回転をクォータニオンで表したものです。長さが 1 でなくてもかまいません。</translation>
    </message>
    <message>
        <source>The order of its four numbers.</source>
        <translation>4 つの数の順序です。</translation>
    </message>
    <message>
        <source>x, y, z, w (ROS, SciPy, Unity)</source>
        <translation>x、y、z、w の順 (ROS、SciPy、Unity)</translation>
    </message>
    <message>
        <source>w, x, y, z (MATLAB, MuJoCo, Blender)</source>
        <translation>w、x、y、z の順 (MATLAB、MuJoCo、Blender)</translation>
    </message>
    <message>
        <source>The order of the rotation&apos;s nine numbers.</source>
        <translation>回転の 9 つの数の順序です。</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>行ごと</translation>
    </message>
    <message>
        <source>Column by column</source>
        <translation>列ごと</translation>
    </message>
    <message>
        <source>The unit of the angles that name none.</source>
        <translation>単位のない角度の単位です。</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>The unit of the lengths that name none.</source>
        <translation>単位のない長さの単位です。</translation>
    </message>
    <message>
        <source>Metres, as the scene</source>
        <translation>メートル (シーンと同じ)</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>ミリメートル</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>逆変換</translation>
    </message>
    <message>
        <source>The text has the frame as the node sees it, as a camera&apos;s extrinsics often do.</source>
        <translation>カメラの外部パラメーターによくあるように、テキストがノードから見た座標系を表す場合に使います。</translation>
    </message>
    <message>
        <source>Convention</source>
        <translation>記法</translation>
    </message>
    <message>
        <source>The order in which a row&apos;s four numbers act.</source>
        <translation>1 行の 4 つの数が働く順序です。</translation>
    </message>
    <message>
        <source>Standard: Rz(θ) Tz(d) Tx(a) Rx(α)</source>
        <translation>標準: Rz(θ) Tz(d) Tx(a) Rx(α)</translation>
    </message>
    <message>
        <source>Modified: Rx(α) Tx(a) Rz(θ) Tz(d)</source>
        <translation>修正: Rx(α) Tx(a) Rz(θ) Tz(d)</translation>
    </message>
    <message>
        <source>Mass (kg)</source>
        <translation>質量 (kg)</translation>
    </message>
    <message>
        <source>Focal length (px)</source>
        <translation>焦点距離 (px)</translation>
    </message>
    <message>
        <source>Image height (px)</source>
        <translation>画像の高さ (px)</translation>
    </message>
    <message>
        <source>What its three numbers are.</source>
        <translation>3 つの数の意味です。</translation>
    </message>
    <message>
        <source>Roll, pitch and yaw</source>
        <translation>ロール、ピッチ、ヨー</translation>
    </message>
    <message>
        <source>A rotation vector</source>
        <translation>回転ベクトル</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>Plot the selection&apos;s position, distance, speed, angles or joints over time</source>
        <translation>選択したノードの位置、距離、速さ、角度、ジョイントを時間に対してプロットします</translation>
    </message>
    <message>
        <source>Shift by</source>
        <translation>ずらす量</translation>
    </message>
    <message>
        <source>A correction of the recorded edge: a move along the frame&apos;s own axes.</source>
        <translation>記録されたエッジの補正: この座標系自身の軸に沿った移動です。</translation>
    </message>
    <message>
        <source>Turn by</source>
        <translation>回す角度</translation>
    </message>
    <message>
        <source>A correction of the recorded edge: roll, pitch and yaw, after the shift.</source>
        <translation>記録されたエッジの補正: ずらした後のロール、ピッチ、ヨーです。</translation>
    </message>
    <message>
        <source>A recording, which drives the nodes and joints of the same names.</source>
        <translation>記録です。同じ名前のノードとジョイントを動かします。</translation>
    </message>
    <message>
        <source>The name of the node that a TUM trajectory drives.</source>
        <translation>TUM の軌跡で動かすノードの名前です。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Frame %1, %2 s, measured in %3
</source>
        <translation>フレーム %1、%2 秒、%3 で計測
</translation>
    </message>
    <message>
        <source>Min   (%1)
Max   (%2)
Size  (%3)
</source>
        <translation>最小    (%1)
最大    (%2)
サイズ  (%3)
</translation>
    </message>
    <message>
        <source>the file is truncated: it is shorter than its header says</source>
        <translation>ファイルが途中で切れています: ヘッダーに記載された長さに足りません</translation>
    </message>
    <message>
        <source>The file to check.</source>
        <translation>検査するファイル。</translation>
    </message>
    <message>
        <source>%1: valid; nodes: %2
</source>
        <translation>%1: 有効、ノード数: %2
</translation>
    </message>
    <message>
        <source>cannot write the output: %1</source>
        <translation>出力を書き込めません: %1</translation>
    </message>
    <message>
        <source>a file name is missing</source>
        <translation>ファイル名がありません</translation>
    </message>
    <message>
        <source>unexpected argument &quot;%1&quot;</source>
        <translation>予期しない引数 &quot;%1&quot; があります</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together</source>
        <translation>--%1 と --%2 は同時に使えません</translation>
    </message>
    <message>
        <source>the comma in %1 could mark decimals or thousands; use a point, or leave it out</source>
        <translation>%1 のカンマは小数点とも桁区切りとも読めます。ピリオドを使うか、省いてください</translation>
    </message>
    <message>
        <source>The moment, as a frame number (default: 0).</source>
        <translation>フレーム番号で指定する時点 (既定: 0)。</translation>
    </message>
    <message>
        <source>The moment, in seconds.</source>
        <translation>秒で指定する時点。</translation>
    </message>
    <message>
        <source>--%1 takes a number from 0 to 1e15, not &quot;%2&quot;</source>
        <translation>--%1 には &quot;%2&quot; ではなく、0 から 1e15 までの数値を指定してください</translation>
    </message>
    <message>
        <source>The file to read.</source>
        <translation>読み込むファイル。</translation>
    </message>
    <message>
        <source>The file to write. It may be the same one.</source>
        <translation>書き出すファイル。同じファイルでもかまいません。</translation>
    </message>
    <message>
        <source>orrery: error: cannot open the display &quot;%1&quot;. Start the editor from a desktop; on a server, put &quot;xvfb-run -a&quot; before &quot;orrery render&quot;.</source>
        <translation>orrery: エラー: ディスプレイ &quot;%1&quot; を開けません。エディターはデスクトップから起動してください。サーバーでは &quot;orrery render&quot; の前に &quot;xvfb-run -a&quot; を付けてください。</translation>
    </message>
    <message>
        <source>drawing needs a display, and there is none. Install xvfb-run (on Debian: apt install xvfb xauth), and it will be used.</source>
        <translation>描画に必要なディスプレイがありません。xvfb-run をインストールすると自動的に使われます (Debian の場合: apt install xvfb xauth)。</translation>
    </message>
    <message>
        <source>The project to open. Without it, an example plays.</source>
        <translation>開くプロジェクト。省略するとサンプルを再生します。</translation>
    </message>
    <message>
        <source>Start at this step of the lesson, by name or by its number from 1.</source>
        <translation>レッスンをこのステップから開始します。名前か 1 から始まる番号で指定します。</translation>
    </message>
    <message>
        <source>the editor opens one file at a time</source>
        <translation>エディターで一度に開けるファイルは 1 つです</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file</source>
        <translation>&quot;%1&quot; はコマンドでもファイルでもありません</translation>
    </message>
    <message>
        <source>The scene to evaluate.</source>
        <translation>評価するシーン。</translation>
    </message>
    <message>
        <source>A range of frames, both ends included.</source>
        <translation>フレームの範囲 (両端を含む)。</translation>
    </message>
    <message>
        <source>The frame to measure in (default: the world). NODE is #id, a name, a path, or / for the world.</source>
        <translation>計測する座標系 (既定: ワールド)。NODE は #id、名前、パス、またはワールドを表す / です。</translation>
    </message>
    <message>
        <source>A node to print; repeatable (default: all).</source>
        <translation>出力するノード。複数回指定可 (既定: すべて)。</translation>
    </message>
    <message>
        <source>Print one line of JSON a frame, at full precision.</source>
        <translation>フレームごとに 1 行の JSON を、完全な精度で出力します。</translation>
    </message>
    <message>
        <source>Print one row of CSV for each node and frame, at full precision.</source>
        <translation>ノードとフレームごとに 1 行の CSV を、完全な精度で出力します。</translation>
    </message>
    <message>
        <source>Leave out the first line of the CSV, for joining it to another.</source>
        <translation>別の CSV に連結できるよう、先頭行を省きます。</translation>
    </message>
    <message>
        <source>Print instead the box around the nodes&apos; origins, over all the frames.</source>
        <translation>代わりに、全フレームにわたってノードの原点を囲むボックスを出力します。</translation>
    </message>
    <message>
        <source>the moment is too far off to compute at the scene&apos;s fps</source>
        <translation>この時点は遠すぎて、シーンの fps では計算できません</translation>
    </message>
    <message>
        <source>the x or y axis of &quot;%1&quot; has collapsed at frame %2, so its quaternion is that of no rotation</source>
        <translation>フレーム %2 で &quot;%1&quot; の x 軸または y 軸がつぶれているため、クォータニオンは無回転の値になります</translation>
    </message>
    <message>
        <source>eval takes one --in</source>
        <translation>eval に指定できる --in は 1 つです</translation>
    </message>
    <message>
        <source>the scene has no nodes, so it has no bounds</source>
        <translation>シーンにノードがないため、範囲もありません</translation>
    </message>
    <message>
        <source>The scene.</source>
        <translation>シーン。</translation>
    </message>
    <message>
        <source>The node to explain.</source>
        <translation>解説するノード。</translation>
    </message>
    <message>
        <source>The frame to measure it in (default: the world).</source>
        <translation>計測する座標系 (既定: ワールド)。</translation>
    </message>
    <message>
        <source>Print the factors and the result as JSON, at full precision.</source>
        <translation>因子と結果を JSON で、完全な精度で出力します。</translation>
    </message>
    <message>
        <source>Give angles in radians.</source>
        <translation>角度をラジアンで示します。</translation>
    </message>
    <message>
        <source>explain takes one --node, and at most one --in</source>
        <translation>explain には --node を 1 つ指定してください。--in は 1 つまでです</translation>
    </message>
    <message>
        <source>%1 in %2 at frame %3:
</source>
        <translation>%2 での %1 (フレーム %3):
</translation>
    </message>
    <message>
        <source>Commands (each has its own --help):</source>
        <translation>コマンド (それぞれに --help があります):</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>there is not enough memory for it</source>
        <translation>メモリが足りません</translation>
    </message>
    <message>
        <source>%1: %2
Try &quot;%1 --help&quot;.</source>
        <translation>%1: %2
&quot;%1 --help&quot; を参照してください。</translation>
    </message>
    <message>
        <source>--key takes a key and its frames, such as J@60 or Shift+L@100-129, not &quot;%1&quot;</source>
        <translation>--key には &quot;%1&quot; ではなく、J@60 や Shift+L@100-129 のようにキーとフレームを指定してください</translation>
    </message>
    <message>
        <source>there is no clip &quot;%1&quot;: the scene has none</source>
        <translation>クリップ &quot;%1&quot; はありません: シーンにクリップがありません</translation>
    </message>
    <message>
        <source>there is no clip &quot;%1&quot;. The clips are:</source>
        <translation>クリップ &quot;%1&quot; はありません。クリップの一覧:</translation>
    </message>
    <message>
        <source>the joint &quot;%1&quot; mimics another, so set that one instead</source>
        <translation>ジョイント &quot;%1&quot; は別のジョイントに連動しています。連動元を設定してください</translation>
    </message>
    <message>
        <source>joint &quot;%1&quot;: %2</source>
        <translation>ジョイント &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>The clip to play, by name or by its index from 0 (default: the first).</source>
        <translation>再生するクリップ。名前か 0 から始まる番号で指定します (既定: 最初のクリップ)。</translation>
    </message>
    <message>
        <source>A step of the lesson, by name or by its number from 1: its values, frame, panes and overlays.</source>
        <translation>値、フレーム、ペイン、オーバーレイを適用するレッスンのステップ。名前か 1 から始まる番号で指定します。</translation>
    </message>
    <message>
        <source>A key that is down at these frames, as in J@60 or Shift+L@100-129, in place of the recorded keys; repeatable.</source>
        <translation>記録されたキーの代わりに、指定のフレームで押すキー (例: J@60、Shift+L@100-129)。複数回指定可。</translation>
    </message>
    <message>
        <source>Set a joint, in degrees or units, or as 1.2rad. Use NODE:NAME where names repeat; repeatable.</source>
        <translation>ジョイントを度、長さの単位、または 1.2rad の形式で設定します。名前が重複する場合は NODE:NAME を使います。複数回指定可。</translation>
    </message>
    <message>
        <source>--joint takes NAME=VALUE, not &quot;%1&quot;</source>
        <translation>--joint には &quot;%1&quot; ではなく、NAME=VALUE を指定してください</translation>
    </message>
    <message>
        <source>no animator uses the key %1</source>
        <translation>キー %1 を使うアニメーターはありません</translation>
    </message>
    <message>
        <source>The scene to draw.</source>
        <translation>描画するシーン。</translation>
    </message>
    <message>
        <source>The picture to write, or a video: .mp4, .webm or .gif.</source>
        <translation>書き出す画像、または動画 (.mp4、.webm、.gif)。</translation>
    </message>
    <message>
        <source>A range of frames: numbered pictures, or the part of the timeline for a video.</source>
        <translation>フレームの範囲。連番画像にする範囲、または動画にするタイムラインの区間です。</translation>
    </message>
    <message>
        <source>The frame to look in (default: the world). Several give panes side by side.</source>
        <translation>視点の座標系 (既定: ワールド)。複数指定するとペインが横に並びます。</translation>
    </message>
    <message>
        <source>The size of the whole picture (default: 1280x720).</source>
        <translation>画像全体のサイズ (既定: 1280x720)。</translation>
    </message>
    <message>
        <source>Where the camera is, in the viewed frame.</source>
        <translation>視点の座標系でのカメラの位置。</translation>
    </message>
    <message>
        <source>The point that it looks at, in the viewed frame.</source>
        <translation>視点の座標系でのカメラの注視点。</translation>
    </message>
    <message>
        <source>The vertical field of view.</source>
        <translation>垂直方向の視野角。</translation>
    </message>
    <message>
        <source>Draw only the shapes: no grids, axes or labels.</source>
        <translation>形状だけを描きます。グリッド、軸、ラベルは描きません。</translation>
    </message>
    <message>
        <source>Use the light theme.</source>
        <translation>ライトテーマを使います。</translation>
    </message>
    <message>
        <source>--size takes WxH with sides from 1 to %1, not &quot;%2&quot;</source>
        <translation>--size には &quot;%2&quot; ではなく、各辺が 1 から %1 までの WxH を指定してください</translation>
    </message>
    <message>
        <source>--size is too narrow for this many panes</source>
        <translation>--size の幅が、このペイン数には狭すぎます</translation>
    </message>
    <message>
        <source>--%1 takes three numbers X,Y,Z, not &quot;%2&quot;</source>
        <translation>--%1 には &quot;%2&quot; ではなく、3 つの数値 X,Y,Z を指定してください</translation>
    </message>
    <message>
        <source>name what to write with -o OUT.png, or OUT.mp4, .webm or .gif</source>
        <translation>出力先を -o OUT.png (または OUT.mp4、.webm、.gif) で指定してください</translation>
    </message>
    <message>
        <source>a video takes --frames A-B, not one moment</source>
        <translation>動画には 1 つの時点ではなく、--frames A-B を指定してください</translation>
    </message>
    <message>
        <source>--camera and --look-at must be different points</source>
        <translation>--camera と --look-at は別の点にしてください</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2%</translation>
    </message>
    <message>
        <source>Bounces on %1, %2 high, every %3 s</source>
        <translation>%1 方向に高さ %2 で、%3 秒ごとにバウンドします</translation>
    </message>
    <message>
        <source>Bounces on %1, %2 high for %3 s, then lower</source>
        <translation>%1 方向に高さ %2 で %3 秒間バウンドし、その後は低くなります</translation>
    </message>
    <message>
        <source>Falls at %1/s² as a ball, until a solid node holds it up</source>
        <translation>衝突体のノードに支えられるまで、球として %1/s² で落下します</translation>
    </message>
    <message>
        <source>Trails its parent, closing %1% of the gap every 1/60&#xa0;s</source>
        <translation>1/60 秒ごとに差を %1% 縮めながら、親に追従します</translation>
    </message>
    <message>
        <source>Moves along %1 by the formula</source>
        <translation>数式に従い %1 に沿って移動します</translation>
    </message>
    <message>
        <source>Turns about %1 by the formula, in degrees</source>
        <translation>数式 (度単位) に従い %1 まわりに回転します</translation>
    </message>
    <message>
        <source>Scales %1 by the formula</source>
        <translation>数式に従い %1 方向に拡大縮小します</translation>
    </message>
    <message>
        <source>Slides along %1</source>
        <translation>%1 に沿ってスライドします</translation>
    </message>
    <message>
        <source>Turns about %1</source>
        <translation>%1 まわりに回転します</translation>
    </message>
    <message>
        <source>Scales %1</source>
        <translation>%1 方向に拡大縮小します</translation>
    </message>
    <message>
        <source>%1, as the joint of &quot;%2&quot; does</source>
        <translation>&quot;%2&quot; のジョイントに連動して、%1</translation>
    </message>
    <message>
        <source>%1 by hand: use the Joints panel, or drag the shape in a pane</source>
        <translation>手動で %1。ジョイントパネルを使うか、ペインで形状をドラッグしてください</translation>
    </message>
    <message>
        <source>%1 is past the joint&apos;s limit, so it stops at %2</source>
        <translation>%1 はジョイントの可動範囲を超えるため、%2 で止まります</translation>
    </message>
    <message>
        <source>%1, keyed up to %3 s (keys: %2)</source>
        <translation>%1、%3 秒までキーあり (キー数: %2)</translation>
    </message>
    <message>
        <source>%1, in a clip that is not playing</source>
        <translation>%1 (再生中でないクリップ内)</translation>
    </message>
    <message>
        <source>%1 times need %1 values of %2 numbers, or three times as many with tangents, but there are %3 numbers</source>
        <translation>%1 個の時刻には、数値 %2 個からなる値が %1 個 (接線付きならその 3 倍) 必要ですが、数値は %3 個です</translation>
    </message>
    <message>
        <source>a key is not a finite number</source>
        <translation>有限の数値でないキーがあります</translation>
    </message>
    <message>
        <source>the times of the keys must not go backwards</source>
        <translation>キーの時刻を逆戻りさせることはできません</translation>
    </message>
    <message>
        <source>Grows on %1, %2/s = %3/frame</source>
        <translation>%1 方向に拡大します (%2/s = %3/フレーム)</translation>
    </message>
    <message>
        <source>Slides along %1, %2/s = %3/frame</source>
        <translation>%1 に沿ってスライドします (%2/s = %3/フレーム)</translation>
    </message>
    <message>
        <source>Spins about %1, %2/s = %3/frame</source>
        <translation>%1 まわりに自転します (%2/s = %3/フレーム)</translation>
    </message>
    <message>
        <source>Orbits about %1, %2/s = %3/frame</source>
        <translation>%1 まわりに公転します (%2/s = %3/フレーム)</translation>
    </message>
    <message>
        <source>Aims its %1 at &quot;%2&quot;</source>
        <translation>自身の %1 を &quot;%2&quot; に向けます</translation>
    </message>
    <message>
        <source>Aims its %1 at a node</source>
        <translation>自身の %1 をノードに向けます</translation>
    </message>
    <message>
        <source>Pulses on %1, from %2 to %3, every %4 s</source>
        <translation>%1 方向に %2 から %3 まで、%4 秒周期で脈動します</translation>
    </message>
    <message>
        <source>Bobs along %1, from %2 to %3, every %4 s</source>
        <translation>%1 に沿って %2 から %3 まで、%4 秒周期で上下動します</translation>
    </message>
    <message>
        <source>Swings about %1, from %2 to %3, every %4 s</source>
        <translation>%1 まわりに %2 から %3 まで、%4 秒周期で振れます</translation>
    </message>
    <message>
        <source>↑ and ↓ drive it along its %1 at %2/s, ← and → turn it at %3/s, and Space jumps</source>
        <translation>↑ と ↓ で自身の %1 に沿って %2/s で進み、← と → で %3/s で旋回し、Space でジャンプします</translation>
    </message>
    <message>
        <source>all axes</source>
        <translation>全軸</translation>
    </message>
    <message>
        <source>the parent&apos;s %1</source>
        <translation>親の %1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 を複製</translation>
    </message>
    <message>
        <source>There are no nodes to paste. %1</source>
        <translation>貼り付けるノードがありません。%1</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>There are no nodes to paste: the clipboard holds an empty scene.</source>
        <translation>貼り付けるノードがありません: クリップボードのシーンは空です。</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1 を貼り付け</translation>
    </message>
    <message>
        <source>Import &quot;%1&quot;</source>
        <translation>&quot;%1&quot; をインポート</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be placed from here: a node above it has a zero scale. Type its own values instead.</source>
        <translation>上位のノードのスケールが 0 のため、ここからは &quot;%1&quot; を配置できません。ノード自身の値を入力してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a zero scale, so its shapes and children cannot stay in place.</source>
        <translation>&quot;%1&quot; のスケールが 0 のため、形状と子をその場に保てません。</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>%1 にキーを設定</translation>
    </message>
    <message>
        <source>The frame of &quot;%1&quot; goes wherever this node goes. Measure in another frame.</source>
        <translation>&quot;%1&quot; の座標系はこのノードと一緒に動きます。別の座標系で計測してください。</translation>
    </message>
    <message>
        <source>The node&apos;s animators decide this. Type its own values instead.</source>
        <translation>この値はノードのアニメーターで決まります。ノード自身の値を入力してください。</translation>
    </message>
    <message>
        <source>A node above this one has a zero scale. Type the node&apos;s own values instead.</source>
        <translation>上位のノードのスケールが 0 です。ノード自身の値を入力してください。</translation>
    </message>
    <message>
        <source>No factor changes a scale of zero. Type the node&apos;s own scale instead.</source>
        <translation>0 のスケールは何倍しても変わりません。ノード自身のスケールを入力してください。</translation>
    </message>
    <message>
        <source>The copies&apos; values would be too large.</source>
        <translation>コピーの値が大きくなりすぎます。</translation>
    </message>
    <message>
        <source>Mirror %1</source>
        <translation>%1 をミラー</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 個のノード</translation>
    </message>
    <message>
        <source>the scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>&quot;%1&quot;</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot;</source>
        <translation>&quot;%1&quot; を追加</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 の名前を変更</translation>
    </message>
    <message>
        <source>Move %1 in the tree</source>
        <translation>%1 をツリー内で移動</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 を表示</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 を非表示</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>%1 をロック</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>%1 のロックを解除</translation>
    </message>
    <message>
        <source>The keyframes of %1 stay as they are, since the new parent has another scale.</source>
        <translation>新しい親はスケールが異なるため、%1 のキーフレームはそのままになります。</translation>
    </message>
    <message>
        <source>%1 A node can only go under it by keeping its local values.</source>
        <translation>%1 その下にノードを移すには、ローカル値を保持する必要があります。</translation>
    </message>
    <message>
        <source>%1 could not be kept exactly in place: the old parent is flattened by a zero scale.</source>
        <translation>元の親がスケール 0 でつぶれているため、%1 を正確に同じ位置には保てませんでした。</translation>
    </message>
    <message>
        <source>The animators of %1 start again under the new parent, so the place at this frame may differ.</source>
        <translation>%1 のアニメーターは新しい親の下で最初から動き直すため、このフレームでの位置が変わることがあります。</translation>
    </message>
    <message>
        <source>%1 stayed in place at this frame only. The animators now work with the new parent&apos;s axes and scale, so the path differs.</source>
        <translation>%1 の位置が保たれるのはこのフレームだけです。アニメーターは新しい親の軸とスケールで動くため、経路が変わります。</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>%1 をグループ化</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Only a node with children can be ungrouped.</source>
        <translation>グループ化を解除できるのは、子を持つノードだけです。</translation>
    </message>
    <message>
        <source>The children no longer move with the animators of %1. %2</source>
        <translation>子は %1 のアニメーターでは動かなくなります。%2</translation>
    </message>
    <message>
        <source>Ungroup %1</source>
        <translation>%1 のグループ化を解除</translation>
    </message>
    <message>
        <source>The animators of %1 now work with the new parent&apos;s axes and scale, so the path differs.</source>
        <translation>%1 のアニメーターは新しい親の軸とスケールで動くため、経路が変わります。</translation>
    </message>
    <message>
        <source>Attach %1 to %2</source>
        <translation>%1 を %2 にアタッチ</translation>
    </message>
    <message>
        <source>That would add %1 nodes, and one repeat adds at most %2.</source>
        <translation>ノードが %1 個追加されることになりますが、1 回の繰り返し複製で追加できるのは %2 個までです。</translation>
    </message>
    <message>
        <source>Repeat %1</source>
        <translation>%1 を繰り返し複製</translation>
    </message>
    <message>
        <source>the node #%1 that the joint mimics is gone</source>
        <translation>ジョイントの連動元のノード #%1 がありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no joint to mimic</source>
        <translation>&quot;%1&quot; には連動元になるジョイントがありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no joint &quot;%2&quot; to mimic</source>
        <translation>&quot;%1&quot; には連動元のジョイント &quot;%2&quot; がありません</translation>
    </message>
    <message>
        <source>the joint&apos;s lower limit is above its upper limit</source>
        <translation>ジョイントの下限が上限を超えています</translation>
    </message>
    <message>
        <source>%1, so it keeps its own value</source>
        <translation>%1。そのため、自身の値を保ちます</translation>
    </message>
    <message>
        <source>the joint comes round to mimic itself</source>
        <translation>ジョイントの連動が循環して自身に戻っています</translation>
    </message>
    <message>
        <source>the joint &quot;%1&quot; is ambiguous. Use NODE:NAME:</source>
        <translation>ジョイント &quot;%1&quot; を特定できません。NODE:NAME を使ってください:</translation>
    </message>
    <message>
        <source>there is no joint &quot;%1&quot;: the scene has no joints</source>
        <translation>ジョイント &quot;%1&quot; はありません: シーンにジョイントがありません</translation>
    </message>
    <message>
        <source>there is no joint &quot;%1&quot;. Candidates:</source>
        <translation>ジョイント &quot;%1&quot; はありません。候補:</translation>
    </message>
    <message>
        <source>A scene that steers, follows or falls can be run up to frame %1.</source>
        <translation>操縦、追従、落下を含むシーンを実行できるのは、フレーム %1 までです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a zero scale at frame %2, so its frame has no inverse and nothing can be measured in it.</source>
        <translation>フレーム %2 で &quot;%1&quot; のスケールが 0 のため、その座標系には逆行列がなく、何も計測できません。</translation>
    </message>
    <message>
        <source>The matrix of &quot;%1&quot; is too large to compute at frame %2.</source>
        <translation>フレーム %2 で &quot;%1&quot; の行列が大きすぎて計算できません。</translation>
    </message>
    <message>
        <source>it has no target to look at</source>
        <translation>注視するターゲットがありません</translation>
    </message>
    <message>
        <source>the target #%1 that it looks at is gone, so it does not turn</source>
        <translation>注視するターゲット #%1 がないため、回転しません</translation>
    </message>
    <message>
        <source>it cannot look at itself</source>
        <translation>自身は注視できません</translation>
    </message>
    <message>
        <source>where its target &quot;%1&quot; is depends on how it turns, so it does not turn</source>
        <translation>ターゲット &quot;%1&quot; の位置が自身の回転に依存するため、回転しません</translation>
    </message>
    <message>
        <source>The formula of &quot;%1&quot; has no finite value at frame %2.</source>
        <translation>&quot;%1&quot; の数式は、フレーム %2 で有限の値になりません。</translation>
    </message>
    <message>
        <source>animator %1, %2</source>
        <translation>アニメーター %1、%2</translation>
    </message>
    <message>
        <source>%1, its centre</source>
        <translation>%1 の中心</translation>
    </message>
    <message>
        <source>attach position</source>
        <translation>アタッチポジション</translation>
    </message>
    <message>
        <source>shape&apos;s %1</source>
        <translation>形状の%1</translation>
    </message>
    <message>
        <source>Position of %1 in %2</source>
        <translation>%2 での %1 の位置</translation>
    </message>
    <message>
        <source>Distance of %1 from %2</source>
        <translation>%2 から %1 までの距離</translation>
    </message>
    <message>
        <source>Speed of %1 in %2 (units/s)</source>
        <translation>%2 での %1 の速さ (単位/s)</translation>
    </message>
    <message>
        <source>Angles of %1 in %2 (degrees)</source>
        <translation>%2 での %1 の角度 (度)</translation>
    </message>
    <message>
        <source>Angles of %1 in %2 (radians)</source>
        <translation>%2 での %1 の角度 (ラジアン)</translation>
    </message>
    <message>
        <source>The parent of &quot;%1&quot; has a zero scale, so no product through it leads there.</source>
        <translation>&quot;%1&quot; の親のスケールが 0 のため、親を経由する積ではそこに到達できません。</translation>
    </message>
    <message>
        <source>View</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Device (NDC)</source>
        <translation>デバイス (NDC)</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>Gimbal lock: with %1 at a right angle, %2 and %3 turn about the same line, and only their sum or difference counts.</source>
        <translation>ジンバルロック: %1 が直角のとき、%2 と %3 は同じ直線のまわりの回転になり、その和か差だけが意味を持ちます。</translation>
    </message>
    <message>
        <source>The x or y axis has collapsed, so there is no rotation to read.</source>
        <translation>x 軸または y 軸がつぶれているため、回転を読み取れません。</translation>
    </message>
    <message>
        <source>No turn</source>
        <translation>回転なし</translation>
    </message>
    <message>
        <source>%1 about (%2)</source>
        <translation>(%2) まわりに %1</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>pitch</source>
        <translation>ピッチ</translation>
    </message>
    <message>
        <source>yaw</source>
        <translation>ヨー</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>%1 を回転</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>%1 を拡大縮小</translation>
    </message>
    <message>
        <source>Move the origin of %1</source>
        <translation>%1 の原点を移動</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 を移動</translation>
    </message>
    <message>
        <source>the file is not UTF-8 text. Save it with the encoding UTF-8</source>
        <translation>ファイルが UTF-8 のテキストではありません。文字コードを UTF-8 にして保存してください</translation>
    </message>
    <message>
        <source>the file is truncated: %1 is missing</source>
        <translation>ファイルが途中で切れています: %1 がありません</translation>
    </message>
    <message>
        <source>expected %1, not &quot;%2&quot;</source>
        <translation>&quot;%2&quot; ではなく、%1 が必要です</translation>
    </message>
    <message>
        <source>a number with a decimal point</source>
        <translation>小数点にピリオドを使った数値</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 から %2 までの数値</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a channel such as Xrotation</source>
        <translation>Xrotation などのチャンネル</translation>
    </message>
    <message>
        <source>JOINT, End Site or a closing brace</source>
        <translation>JOINT、End Site、または閉じ波かっこ</translation>
    </message>
    <message>
        <source>there are more numbers than its frames need, and they are ignored</source>
        <translation>フレームに必要な数より多くの数値があるため、余りは無視します</translation>
    </message>
    <message>
        <source>the code takes no keys, so the animator on %1 always runs</source>
        <translation>コードはキー入力を受け付けないため、%1 のアニメーターは常に動作します</translation>
    </message>
    <message>
        <source>the code takes no keys, so the animator on %1 stands still</source>
        <translation>コードはキー入力を受け付けないため、%1 のアニメーターは停止したままです</translation>
    </message>
    <message>
        <source>it is not a file that can be opened</source>
        <translation>開けるファイルではありません</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>上限の %1 MB を超えています</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>書き込めません: %1</translation>
    </message>
    <message>
        <source>a scene has at most %1 nodes</source>
        <translation>シーンのノードは最大 %1 個です</translation>
    </message>
    <message>
        <source>the file is too large to be opened again. Save the scene in parts</source>
        <translation>ファイルが大きすぎて再び開けません。シーンを分割して保存してください</translation>
    </message>
    <message>
        <source>the file name must end in %1, which gives its format</source>
        <translation>ファイル名の末尾は、形式を示す %1 にしてください</translation>
    </message>
    <message>
        <source>a vertex index in accessor %1 is out of range</source>
        <translation>アクセサー %1 の頂点インデックスが範囲外です</translation>
    </message>
    <message>
        <source>accessor %1 must have an element for each vertex</source>
        <translation>アクセサー %1 には頂点ごとに要素が必要です</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>が 2 回指定されています</translation>
    </message>
    <message>
        <source>must be spelled &quot;%1&quot;</source>
        <translation>は &quot;%1&quot; と綴る必要があります</translation>
    </message>
    <message>
        <source>takes numbers without quotes</source>
        <translation>には引用符のない数値を指定してください</translation>
    </message>
    <message>
        <source>it requires the extension %1, which is not supported</source>
        <translation>未対応の拡張 %1 を必要としています</translation>
    </message>
    <message>
        <source>it is glTF %1, and only glTF 2 is supported</source>
        <translation>glTF %1 のファイルですが、対応しているのは glTF 2 だけです</translation>
    </message>
    <message>
        <source>the image %1 is missing</source>
        <translation>画像 %1 が見つかりません</translation>
    </message>
    <message>
        <source>node %1 has two parents, or is in a cycle</source>
        <translation>ノード %1 に親が 2 つあるか、親子関係が循環しています</translation>
    </message>
    <message>
        <source>node %1 is its own ancestor: the nodes form a cycle</source>
        <translation>ノード %1 が自身の祖先になっています: ノードが循環しています</translation>
    </message>
    <message>
        <source>the %1 of node %2 must have %3 numbers</source>
        <translation>ノード %2 の %1 には数値が %3 個必要です</translation>
    </message>
    <message>
        <source>the matrix of node %1 is too large</source>
        <translation>ノード %1 の行列が大きすぎます</translation>
    </message>
    <message>
        <source>the component type %1 is not one of glTF&apos;s</source>
        <translation>コンポーネント型 %1 は glTF にない型です</translation>
    </message>
    <message>
        <source>an accessor runs past the end of bufferView %1, or that past the end of its buffer</source>
        <translation>アクセサーが bufferView %1 の末尾を超えているか、その bufferView がバッファーの末尾を超えています</translation>
    </message>
    <message>
        <source>accessor %1 must have %2 numbers to an element</source>
        <translation>アクセサー %1 には要素ごとに数値が %2 個必要です</translation>
    </message>
    <message>
        <source>accessor %1 has too many elements, and runs past the end of its data</source>
        <translation>アクセサー %1 の要素が多すぎて、データの末尾を超えています</translation>
    </message>
    <message>
        <source>a sparse index of accessor %1 is out of range</source>
        <translation>アクセサー %1 のスパースインデックスが範囲外です</translation>
    </message>
    <message>
        <source>accessor %1 has a number that is not finite</source>
        <translation>アクセサー %1 に有限でない数値があります</translation>
    </message>
    <message>
        <source>the %1 index %2 is out of range: the file has %3</source>
        <translation>%1 のインデックス %2 が範囲外です: ファイルにあるのは %3 個です</translation>
    </message>
    <message>
        <source>the file has %1 scenes, and only its default one is read</source>
        <translation>ファイルにはシーンが %1 個ありますが、既定のシーンだけを読み込みます</translation>
    </message>
    <message>
        <source>the extension %1 is not supported, and is ignored</source>
        <translation>拡張 %1 は未対応のため、無視します</translation>
    </message>
    <message>
        <source>morph targets are not supported, so their meshes keep their base shape</source>
        <translation>モーフターゲットは未対応のため、メッシュは基本の形状のままになります</translation>
    </message>
    <message>
        <source>points and lines are not drawn</source>
        <translation>点と線は描画されません</translation>
    </message>
    <message>
        <source>only the first four joints of a vertex move it</source>
        <translation>頂点を動かすのは、最初の 4 つのジョイントだけです</translation>
    </message>
    <message>
        <source>only perspective cameras are supported</source>
        <translation>対応しているのは透視投影のカメラだけです</translation>
    </message>
    <message>
        <source>animation &quot;%1&quot;: %2</source>
        <translation>アニメーション &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>moving nodes times frames is at most 20 million. Choose fewer frames</source>
        <translation>動くノード数とフレーム数の積は 2000 万までです。フレームを減らしてください</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>キャンセルしました</translation>
    </message>
    <message>
        <source>%1 has numbers too large for glTF</source>
        <translation>%1 には glTF で扱えない大きな数値があります</translation>
    </message>
    <message>
        <source>%1 has lost a joint, so its mesh does not bend</source>
        <translation>%1 はジョイントが失われているため、メッシュが曲がりません</translation>
    </message>
    <message>
        <source>comments are not allowed</source>
        <translation>コメントは使えません</translation>
    </message>
    <message>
        <source>a comma must not come before the closing bracket</source>
        <translation>閉じかっこの前にカンマは置けません</translation>
    </message>
    <message>
        <source>a no-break space stands where only a plain space may</source>
        <translation>通常のスペースしか使えない場所に、ノーブレークスペースがあります</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>有効な JSON ではありません: %1</translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 deep</source>
        <translation>JSON の入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>its nodes form a cycle, or are nested too deep</source>
        <translation>ノードが循環しているか、入れ子が深すぎます</translation>
    </message>
    <message>
        <source>it is truncated or damaged (%1)</source>
        <translation>途中で切れているか、破損しています (%1)</translation>
    </message>
    <message>
        <source>a vertex is not a finite number</source>
        <translation>有限の数値でない頂点があります</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>a mesh is a glTF, STL, OBJ, DAE or PLY file</source>
        <translation>メッシュに使えるのは glTF、STL、OBJ、DAE、PLY ファイルです</translation>
    </message>
    <message>
        <source>the mesh %1 is missing, so a placeholder stands for it</source>
        <translation>メッシュ %1 が見つからないため、プレースホルダーで代用します</translation>
    </message>
    <message>
        <source>%1, so it was not copied</source>
        <translation>%1。そのため、コピーしませんでした</translation>
    </message>
    <message>
        <source>the mesh %1 names %2, which is missing</source>
        <translation>メッシュ %1 が参照する %2 が見つかりません</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>波かっこで囲んだオブジェクト</translation>
    </message>
    <message>
        <source>is given twice; the first is on line %1</source>
        <translation>が 2 回指定されています。最初の指定は %1 行目です</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>角かっこで囲んだリスト</translation>
    </message>
    <message>
        <source>unknown key %1; it is kept, but has no effect</source>
        <translation>不明なキー %1 です。保持されますが、効果はありません</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>キー %1 がありません</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>item %1 of &quot;nodes&quot;</source>
        <translation>&quot;nodes&quot; の項目 %1</translation>
    </message>
    <message>
        <source>&quot;last&quot; must not come before &quot;first&quot;</source>
        <translation>&quot;last&quot; を &quot;first&quot; より前にはできません</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; is not listed in &quot;clips&quot;, so its keys never play</source>
        <translation>クリップ &quot;%1&quot; は &quot;clips&quot; にないため、そのキーは再生されません</translation>
    </message>
    <message>
        <source>the file has format version %1, which is newer than this program reads (%2). Update Orrery to open it</source>
        <translation>ファイルの形式バージョン %1 は、このプログラムが読めるもの (%2) より新しいバージョンです。開くには Orrery を更新してください</translation>
    </message>
    <message>
        <source>a node has at most one &quot;%1&quot; animator</source>
        <translation>&quot;%1&quot; アニメーターは 1 つのノードに 1 つまでです</translation>
    </message>
    <message>
        <source>%1: error: %2</source>
        <translation>%1: エラー: %2</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: 警告: %2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>the id is repeated; the node on line %1 has it too</source>
        <translation>ID が重複しています。%1 行目のノードも同じ ID です</translation>
    </message>
    <message>
        <source>its parent is missing; no node has the id %1</source>
        <translation>親が見つかりません。ID が %1 のノードはありません</translation>
    </message>
    <message>
        <source>its parents form a cycle: %1</source>
        <translation>親が循環しています: %1</translation>
    </message>
    <message>
        <source>node #%1 &quot;%2&quot;</source>
        <translation>ノード #%1 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs the attribute &quot;%2&quot;</source>
        <translation>&lt;%1&gt; には属性 &quot;%2&quot; が必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2 numbers with decimal points and spaces between, not &quot;%3&quot;</source>
        <translation>&quot;%1&quot; は &quot;%3&quot; ではなく、スペースで区切った %2 個の数値 (小数点はピリオド) にしてください</translation>
    </message>
    <message>
        <source>the robot has no &lt;link&gt;</source>
        <translation>ロボットに &lt;link&gt; がありません</translation>
    </message>
    <message>
        <source>two joints are called &quot;%1&quot;</source>
        <translation>&quot;%1&quot; という名前のジョイントが 2 つあります</translation>
    </message>
    <message>
        <source>the link &quot;%1&quot; is defined twice</source>
        <translation>リンク &quot;%1&quot; が 2 回定義されています</translation>
    </message>
    <message>
        <source>the %1 link &quot;%2&quot; of the joint &quot;%3&quot; is missing</source>
        <translation>ジョイント &quot;%3&quot; の %1 リンク &quot;%2&quot; が見つかりません</translation>
    </message>
    <message>
        <source>the joint type &quot;%1&quot; is not one of URDF&apos;s</source>
        <translation>ジョイントの種類 &quot;%1&quot; は URDF にありません</translation>
    </message>
    <message>
        <source>the joint &quot;%1&quot; mimics &quot;%2&quot;, which is missing or fixed</source>
        <translation>ジョイント &quot;%1&quot; の連動元 &quot;%2&quot; が、存在しないか固定されています</translation>
    </message>
    <message>
        <source>the XML is nested more than %1 deep</source>
        <translation>XML の入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>有効な XML ではありません: %1</translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation>%1 個の数値のリスト</translation>
    </message>
    <message>
        <source>a colour such as &quot;#3a86ff&quot;</source>
        <translation>&quot;#3a86ff&quot; のような色</translation>
    </message>
    <message>
        <source>one key, such as &quot;J&quot;, &quot;Up&quot; or &quot;Space&quot;</source>
        <translation>&quot;J&quot;、&quot;Up&quot;、&quot;Space&quot; のような 1 つのキー</translation>
    </message>
    <message>
        <source>a key such as &quot;J&quot;, &quot;Up&quot;, &quot;Space&quot; or &quot;Shift+L&quot;</source>
        <translation>&quot;J&quot;、&quot;Up&quot;、&quot;Space&quot;、&quot;Shift+L&quot; のようなキー</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>数値のリスト</translation>
    </message>
    <message>
        <source>a list of names in quotes</source>
        <translation>引用符で囲んだ名前のリスト</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1 (数式: %2)</translation>
    </message>
    <message>
        <source>%1, but is %2</source>
        <translation>%1 (現在の値: %2)</translation>
    </message>
    <message>
        <source>must be %1, not %2</source>
        <translation>は %2 ではなく、%1 である必要があります</translation>
    </message>
    <message>
        <source>no node has the id %1, so it is not shown</source>
        <translation>ID が %1 のノードはないため、表示されません</translation>
    </message>
    <message>
        <source>there are at most %1 panes</source>
        <translation>ペインは %1 個までです</translation>
    </message>
    <message>
        <source>a list of ids</source>
        <translation>ID のリスト</translation>
    </message>
    <message>
        <source>the node has no &quot;%1&quot; at the index %2, so these values are dropped</source>
        <translation>ノードのインデックス %2 に &quot;%1&quot; がないため、これらの値は破棄されます</translation>
    </message>
    <message>
        <source>a step cannot set &quot;%1&quot; here</source>
        <translation>ステップでは、ここに &quot;%1&quot; を設定できません</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>there is no node &quot;%1&quot;: the scene is empty</source>
        <translation>ノード &quot;%1&quot; はありません: シーンが空です</translation>
    </message>
    <message>
        <source>there is no node &quot;%1&quot;. Candidates:</source>
        <translation>ノード &quot;%1&quot; はありません。候補:</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous. Use an id or a path:</source>
        <translation>&quot;%1&quot; を特定できません。ID かパスを使ってください:</translation>
    </message>
    <message>
        <source>must be a finite number</source>
        <translation>は有限の数値である必要があります</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>は整数である必要があります</translation>
    </message>
    <message>
        <source>must be greater than zero</source>
        <translation>は 0 より大きい必要があります</translation>
    </message>
    <message>
        <source>must be greater than %1</source>
        <translation>は %1 より大きい必要があります</translation>
    </message>
    <message>
        <source>must be at least %1</source>
        <translation>は %1 以上である必要があります</translation>
    </message>
    <message>
        <source>must be at most %1</source>
        <translation>は %1 以下である必要があります</translation>
    </message>
    <message>
        <source>must not be zero, since it gives a direction</source>
        <translation>は方向を表すため、ゼロにはできません</translation>
    </message>
    <message>
        <source>World</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>the mesh %1 cannot be read: %2</source>
        <translation>メッシュ %1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>it has no part %1</source>
        <translation>パーツ %1 がありません</translation>
    </message>
    <message>
        <source>a formula cannot assign; &quot;==&quot; compares</source>
        <translation>数式では代入できません。比較には &quot;==&quot; を使います</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning here</source>
        <translation>&quot;%1&quot; はここでは意味を持ちません</translation>
    </message>
    <message>
        <source>a comma only separates a function&apos;s arguments; write decimals with a point</source>
        <translation>カンマは関数の引数の区切りにだけ使えます。小数点にはピリオドを使ってください</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>値がありません</translation>
    </message>
    <message>
        <source>a closing bracket is missing</source>
        <translation>閉じかっこがありません</translation>
    </message>
    <message>
        <source>a &quot;?&quot; needs its &quot;:&quot;</source>
        <translation>&quot;?&quot; には対応する &quot;:&quot; が必要です</translation>
    </message>
    <message>
        <source>%1 has too many arguments</source>
        <translation>%1 の引数が多すぎます</translation>
    </message>
    <message>
        <source>%1 has too few arguments</source>
        <translation>%1 の引数が足りません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot come here</source>
        <translation>&quot;%1&quot; はここには置けません</translation>
    </message>
    <message>
        <source>has an error at character %1: %2</source>
        <translation>の %1 文字目にエラーがあります: %2</translation>
    </message>
    <message>
        <source>a formula has at most %1 characters</source>
        <translation>数式は %1 文字までです</translation>
    </message>
    <message>
        <source> rad</source>
        <translation> rad</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>The comma in &quot;%1&quot; could mark decimals or thousands. Use a point, or leave it out.</source>
        <translation>&quot;%1&quot; のカンマは小数点とも桁区切りとも読めます。ピリオドを使うか、省いてください。</translation>
    </message>
    <message>
        <source>A function takes no unit: sin, cos and tan work in radians, and sind and cosd in degrees.</source>
        <translation>関数に単位は付けられません。sin、cos、tan はラジアン、sind と cosd は度で計算します。</translation>
    </message>
    <message>
        <source>The unit in &quot;%1&quot; does not fit this value.</source>
        <translation>&quot;%1&quot; の単位はこの値に合いません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>&quot;%1&quot; は数値ではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no finite value.</source>
        <translation>&quot;%1&quot; は有限の値になりません。</translation>
    </message>
    <message>
        <source>there is no step &quot;%1&quot;: the file has no lesson</source>
        <translation>ステップ &quot;%1&quot; はありません: ファイルにレッスンがありません</translation>
    </message>
    <message>
        <source>there is no step &quot;%1&quot;. The steps are:</source>
        <translation>ステップ &quot;%1&quot; はありません。ステップの一覧:</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/s</translation>
    </message>
    <message>
        <source>/s²</source>
        <translation>/s²</translation>
    </message>
    <message>
        <source>%1 now</source>
        <translation>%1の現在値</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>In</source>
        <translation>座標系</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>見つかりません: %1</translation>
    </message>
    <message>
        <source>%1: move</source>
        <translation>%1: 移動</translation>
    </message>
    <message>
        <source>%1: rotate</source>
        <translation>%1: 回転</translation>
    </message>
    <message>
        <source>%1: scale</source>
        <translation>%1: スケール</translation>
    </message>
    <message>
        <source>Move up the list: further left in the product</source>
        <translation>リストの上へ移動: 積ではより左になります</translation>
    </message>
    <message>
        <source>Move %1 up in %2</source>
        <translation>%2 の %1 を上へ移動</translation>
    </message>
    <message>
        <source>Move down the list: further right in the product</source>
        <translation>リストの下へ移動: 積ではより右になります</translation>
    </message>
    <message>
        <source>Move %1 down in %2</source>
        <translation>%2 の %1 を下へ移動</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove %1 from %2</source>
        <translation>%2 から %1 を削除</translation>
    </message>
    <message>
        <source>Only those that all the nodes have are shown.</source>
        <translation>すべてのノードに共通するものだけを表示しています。</translation>
    </message>
    <message>
        <source>Add shape</source>
        <translation>形状を追加</translation>
    </message>
    <message>
        <source>Add animator</source>
        <translation>アニメーターを追加</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Animators</source>
        <translation>アニメーター</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>Add overlay</source>
        <translation>オーバーレイを追加</translation>
    </message>
    <message>
        <source>Shape to the Selection</source>
        <translation>選択ノードに形状を追加</translation>
    </message>
    <message>
        <source>This Menu at the Pointer</source>
        <translation>このメニューをポインター位置に表示</translation>
    </message>
    <message>
        <source>Open this menu where the pointer is</source>
        <translation>ポインターの位置でこのメニューを開きます</translation>
    </message>
    <message>
        <source>New parent of %1</source>
        <translation>%1 の新しい親</translation>
    </message>
    <message>
        <source>&amp;Repeat…</source>
        <translation>繰り返し複製(&amp;R)…</translation>
    </message>
    <message>
        <source>Make copies around an axis, along a line or as a chain</source>
        <translation>軸のまわり、直線上、または鎖状にコピーを作ります</translation>
    </message>
    <message>
        <source>&amp;Mirror…</source>
        <translation>ミラー(&amp;M)…</translation>
    </message>
    <message>
        <source>Make a mirrored copy across a plane</source>
        <translation>平面に対して鏡像のコピーを作ります</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>グループ化(&amp;G)</translation>
    </message>
    <message>
        <source>Put the selection under a new node</source>
        <translation>選択ノードを新しいノードの下にまとめます</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>グループ化を解除(&amp;U)</translation>
    </message>
    <message>
        <source>Lift the children out, and leave them where they are</source>
        <translation>位置を保ったまま子を外に出します</translation>
    </message>
    <message>
        <source>Set &amp;Parent…</source>
        <translation>親を設定(&amp;P)…</translation>
    </message>
    <message>
        <source>Choose a new parent. The selection stays where it is</source>
        <translation>新しい親を選びます。選択ノードの位置は変わりません</translation>
    </message>
    <message>
        <source>Set Parent, Keeping &amp;Local Values…</source>
        <translation>ローカル値を保持して親を設定(&amp;L)…</translation>
    </message>
    <message>
        <source>Choose a new parent. The selection&apos;s own values stay as they are</source>
        <translation>新しい親を選びます。選択ノード自身の値は変わりません</translation>
    </message>
    <message>
        <source>Move Up in the &amp;Tree</source>
        <translation>ツリー内で上へ移動(&amp;T)</translation>
    </message>
    <message>
        <source>Swap places with the sibling above</source>
        <translation>上の兄弟ノードと入れ替えます</translation>
    </message>
    <message>
        <source>Move &amp;Down in the Tree</source>
        <translation>ツリー内で下へ移動(&amp;D)</translation>
    </message>
    <message>
        <source>Swap places with the sibling below</source>
        <translation>下の兄弟ノードと入れ替えます</translation>
    </message>
    <message>
        <source>In a pane</source>
        <translation>ペイン内</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Click, or drag a box</source>
        <translation>クリック、範囲ドラッグ</translation>
    </message>
    <message>
        <source>Add to the selection, toggle</source>
        <translation>選択に追加、切り替え</translation>
    </message>
    <message>
        <source>Shift, Ctrl</source>
        <translation>Shift、Ctrl</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>公転</translation>
    </message>
    <message>
        <source>Right-drag, Alt+drag, arrows</source>
        <translation>右ドラッグ、Alt+ドラッグ、矢印キー</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>パン</translation>
    </message>
    <message>
        <source>Middle-drag, Ctrl+arrows</source>
        <translation>中ドラッグ、Ctrl+矢印キー</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Wheel, + and -</source>
        <translation>ホイール、+ と -</translation>
    </message>
    <message>
        <source>Move a joint</source>
        <translation>ジョイントを動かす</translation>
    </message>
    <message>
        <source>Drag a shape that it moves</source>
        <translation>動く形状をドラッグ</translation>
    </message>
    <message>
        <source>Aim and attach</source>
        <translation>位置を選んでアタッチ</translation>
    </message>
    <message>
        <source>Click, or arrows and Enter</source>
        <translation>クリック、または矢印キーと Enter</translation>
    </message>
    <message>
        <source>While a handle is held</source>
        <translation>ハンドルの操作中</translation>
    </message>
    <message>
        <source>Set the amount</source>
        <translation>量を指定</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>数値を入力</translation>
    </message>
    <message>
        <source>Snap, or do not</source>
        <translation>スナップの切り替え</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Escape, right-click</source>
        <translation>Escape、右クリック</translation>
    </message>
    <message>
        <source>In a field</source>
        <translation>入力欄内</translation>
    </message>
    <message>
        <source>Scrub</source>
        <translation>スクラブ</translation>
    </message>
    <message>
        <source>Drag its label or letter</source>
        <translation>ラベルをドラッグ</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Up, Down, wheel</source>
        <translation>Up、Down、ホイール</translation>
    </message>
    <message>
        <source>Calculate</source>
        <translation>計算</translation>
    </message>
    <message>
        <source>360/7, 2*pi, 1.57rad</source>
        <translation>360/7, 2*pi, 1.57rad</translation>
    </message>
    <message>
        <source>Set a whole vector</source>
        <translation>ベクトルを一括設定</translation>
    </message>
    <message>
        <source>(1, 2, 3)</source>
        <translation>(1, 2, 3)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Alt+R</source>
        <translation>Alt+R</translation>
    </message>
    <message>
        <source>In the outliner</source>
        <translation>アウトライナー内</translation>
    </message>
    <message>
        <source>Change the parent</source>
        <translation>親を変更</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>ドラッグ</translation>
    </message>
    <message>
        <source>The same, keeping local values</source>
        <translation>ローカル値を保持して親を変更</translation>
    </message>
    <message>
        <source>Shift as you drop</source>
        <translation>Shift を押しながらドロップ</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Take back the last edit</source>
        <translation>直前の編集を元に戻します</translation>
    </message>
    <message>
        <source>Make the undone edit again</source>
        <translation>元に戻した編集をやり直します</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>元に戻す(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>やり直す(&amp;R) %1</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>%1 を切り取り</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>Move the selection and its descendants to the clipboard</source>
        <translation>選択ノードとその子孫をクリップボードに移します</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the selection and its descendants, as text</source>
        <translation>選択ノードとその子孫をテキストとしてコピーします</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Paste as Ch&amp;ild</source>
        <translation>子として貼り付け(&amp;I)</translation>
    </message>
    <message>
        <source>Duplicat&amp;e</source>
        <translation>複製(&amp;E)</translation>
    </message>
    <message>
        <source>Add a copy of the selection and its descendants</source>
        <translation>選択ノードとその子孫のコピーを追加します</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>名前を変更(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Hide or Show</source>
        <translation>表示/非表示(&amp;H)</translation>
    </message>
    <message>
        <source>Hide the selection, or show it again</source>
        <translation>選択ノードを非表示にするか、再び表示します</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock</source>
        <translation>ロック/ロック解除(&amp;L)</translation>
    </message>
    <message>
        <source>Keep the selection from being picked in a pane</source>
        <translation>選択ノードをペインで選べないようにします</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete the selection with its descendants</source>
        <translation>選択ノードを子孫ごと削除します</translation>
    </message>
    <message>
        <source>&amp;Find Nodes</source>
        <translation>ノードを検索(&amp;F)</translation>
    </message>
    <message>
        <source>Search the outliner by name</source>
        <translation>アウトライナーを名前で検索します</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Select every node, or all that the search has found</source>
        <translation>すべてのノード、または検索結果のすべてを選択します</translation>
    </message>
    <message>
        <source>&amp;Select None</source>
        <translation>選択を解除(&amp;S)</translation>
    </message>
    <message>
        <source>Select nothing, and show the scene&apos;s settings</source>
        <translation>選択を解除し、シーンの設定を表示します</translation>
    </message>
    <message>
        <source>&amp;Explain the Selection</source>
        <translation>選択ノードを解説(&amp;E)</translation>
    </message>
    <message>
        <source>Show why it is where it is, in the active pane&apos;s frame</source>
        <translation>その位置にある理由を、アクティブなペインの座標系で示します</translation>
    </message>
    <message>
        <source>&amp;Step Through</source>
        <translation>順に適用(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Remove All Overlays</source>
        <translation>すべてのオーバーレイを削除(&amp;R)</translation>
    </message>
    <message>
        <source>Take away every trail, exposure, arrow, measure and plot</source>
        <translation>軌跡、多重露光、矢印、計測、グラフをすべて取り除きます</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>一覧を消去(&amp;C)</translation>
    </message>
    <message>
        <source>Forget the recent files</source>
        <translation>最近使ったファイルの一覧を消去します</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>Start an empty scene</source>
        <translation>空のシーンを作成します</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>新しいウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>Start an empty scene in another window</source>
        <translation>別のウィンドウで空のシーンを作成します</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>プロジェクトを開きます</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>プロジェクトを保存します</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the project under another name</source>
        <translation>プロジェクトを別の名前で保存します</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Add a model, a robot or another project under the selected node</source>
        <translation>モデル、ロボット、別のプロジェクトを選択ノードの下に追加します</translation>
    </message>
    <message>
        <source>&amp;Locate Missing Meshes…</source>
        <translation>見つからないメッシュを探す(&amp;L)…</translation>
    </message>
    <message>
        <source>Look for them by name in a folder</source>
        <translation>フォルダー内を名前で探します</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>エクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>Export a &amp;Picture or Video…</source>
        <translation>画像または動画をエクスポート(&amp;P)…</translation>
    </message>
    <message>
        <source>Write the panes as PNG, MP4, WebM or GIF</source>
        <translation>ペインを PNG、MP4、WebM、GIF で書き出します</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Close the editor</source>
        <translation>エディターを閉じます</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>コマンドを検索(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>ショートカット(&amp;S)</translation>
    </message>
    <message>
        <source>Show all the keys and gestures</source>
        <translation>すべてのキー操作とマウス操作を表示します</translation>
    </message>
    <message>
        <source>&amp;About Orrery</source>
        <translation>Orrery について(&amp;A)</translation>
    </message>
    <message>
        <source>What this program is, and its version</source>
        <translation>このプログラムの概要とバージョン</translation>
    </message>
    <message>
        <source>About Orrery</source>
        <translation>Orrery について</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Orrery %1&lt;/h3&gt;&lt;p&gt;Build a hierarchy, set it moving, and watch it from the coordinate frame of any node.&lt;/p&gt;&lt;p&gt;Made with Qt %2.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Orrery %1&lt;/h3&gt;&lt;p&gt;親子関係を組み立てて動かし、任意のノードの座標系から観察できます。&lt;/p&gt;&lt;p&gt;Qt %2 で作られています。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>システムに従う</translation>
    </message>
    <message>
        <source>It takes effect at the next start</source>
        <translation>次回の起動時に反映されます</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>Light text on a dark ground</source>
        <translation>暗い背景に明るい文字</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>Dark text on a light ground, for a projector or for print</source>
        <translation>明るい背景に暗い文字 (プロジェクターや印刷向け)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>選択(&amp;S)</translation>
    </message>
    <message>
        <source>Select: no handles</source>
        <translation>選択: ハンドルを表示しません</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移動(&amp;M)</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>選択ノードを移動します</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>回転(&amp;R)</translation>
    </message>
    <message>
        <source>Rotate the selection</source>
        <translation>選択ノードを回転します</translation>
    </message>
    <message>
        <source>S&amp;cale</source>
        <translation>スケール(&amp;C)</translation>
    </message>
    <message>
        <source>Scale the selection</source>
        <translation>選択ノードを拡大縮小します</translation>
    </message>
    <message>
        <source>Move the &amp;Pivot</source>
        <translation>ピボットを移動(&amp;P)</translation>
    </message>
    <message>
        <source>Pivot: move the origin alone, and leave shapes and children in place</source>
        <translation>ピボット: 形状と子はそのままに、原点だけを移動します</translation>
    </message>
    <message>
        <source>A&amp;ttach</source>
        <translation>アタッチ(&amp;T)</translation>
    </message>
    <message>
        <source>Attach the selection to a point on another node&apos;s surface</source>
        <translation>選択ノードを、別のノードの表面上の点にアタッチします</translation>
    </message>
    <message>
        <source>&amp;Axes</source>
        <translation>軸(&amp;A)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Axes</source>
        <translation>次の軸(&amp;X)</translation>
    </message>
    <message>
        <source>Go on to the node&apos;s own, its parent&apos;s, the pane&apos;s or the world&apos;s axes</source>
        <translation>ノード自身、親、ペイン、ワールドの軸を順に切り替えます</translation>
    </message>
    <message>
        <source>Snap: drag in steps. Holding Ctrl does the opposite</source>
        <translation>スナップ: 一定の刻みでドラッグします。Ctrl を押している間は逆になります</translation>
    </message>
    <message>
        <source>Turn when Attac&amp;hing</source>
        <translation>アタッチ時に回転(&amp;H)</translation>
    </message>
    <message>
        <source>An&amp;gles</source>
        <translation>角度(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View from the Selection</source>
        <translation>選択ノードを視点にする(&amp;V)</translation>
    </message>
    <message>
        <source>Stand in the selected node&apos;s frame</source>
        <translation>選択ノードの座標系から見ます</translation>
    </message>
    <message>
        <source>View from the &amp;World</source>
        <translation>ワールドを視点にする(&amp;W)</translation>
    </message>
    <message>
        <source>Stand in the world&apos;s frame</source>
        <translation>ワールド座標系から見ます</translation>
    </message>
    <message>
        <source>&amp;Frame the Selection</source>
        <translation>選択ノードに表示を合わせる(&amp;F)</translation>
    </message>
    <message>
        <source>Fill the pane with the selection</source>
        <translation>選択ノードをペインいっぱいに表示します</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>全体に表示を合わせる(&amp;A)</translation>
    </message>
    <message>
        <source>Fit the whole scene and its motion into the pane</source>
        <translation>シーン全体とその動きをペインに収めます</translation>
    </message>
    <message>
        <source>Look at the pane&apos;s frame from this side</source>
        <translation>ペインの座標系をこの方向から見ます</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>側面</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上面</translation>
    </message>
    <message>
        <source>At an Angle</source>
        <translation>斜め</translation>
    </message>
    <message>
        <source>Grids</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>One Pane</source>
        <translation>1 ペイン</translation>
    </message>
    <message>
        <source>Two Panes</source>
        <translation>2 ペイン</translation>
    </message>
    <message>
        <source>Three Panes</source>
        <translation>3 ペイン</translation>
    </message>
    <message>
        <source>Four Panes</source>
        <translation>4 ペイン</translation>
    </message>
    <message>
        <source>&amp;Close the Pane</source>
        <translation>ペインを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Close the active pane</source>
        <translation>アクティブなペインを閉じます</translation>
    </message>
    <message>
        <source>&amp;Panes</source>
        <translation>ペイン(&amp;P)</translation>
    </message>
    <message>
        <source>Delete keys</source>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>Play the clip &quot;%1&quot;</source>
        <translation>クリップ &quot;%1&quot; を再生</translation>
    </message>
    <message>
        <source>The clip that plays</source>
        <translation>再生するクリップ</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Set a key for the selection at this frame</source>
        <translation>このフレームで選択ノードにキーを設定します</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Delete the Keys at This Frame</source>
        <translation>このフレームのキーフレームを削除</translation>
    </message>
    <message>
        <source>Take away the selection&apos;s keys here</source>
        <translation>このフレームにある選択ノードのキーを削除します</translation>
    </message>
    <message>
        <source>&amp;Keep the Take</source>
        <translation>テイクを採用(&amp;K)</translation>
    </message>
    <message>
        <source>Make the new take the scene&apos;s recorded keys</source>
        <translation>新しいテイクを、シーンの記録されたキーにします</translation>
    </message>
    <message>
        <source>&amp;Discard the Take</source>
        <translation>テイクを破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Go back to the scene&apos;s recorded keys</source>
        <translation>シーンの記録されたキーに戻します</translation>
    </message>
    <message>
        <source>&amp;Clear the Recorded Keys</source>
        <translation>記録されたキーを消去(&amp;C)</translation>
    </message>
    <message>
        <source>Take every key press out of the scene</source>
        <translation>シーンからすべてのキー入力を取り除きます</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>採用</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Recorded keys</source>
        <translation>記録したキー</translation>
    </message>
    <message>
        <source>Keys that you press while it plays show here</source>
        <translation>再生中に押したキーがここに表示されます</translation>
    </message>
    <message>
        <source>● Recording a take</source>
        <translation>● テイクを記録中</translation>
    </message>
    <message>
        <source>A new take, not in the file yet</source>
        <translation>新しいテイク (ファイルには未反映)</translation>
    </message>
    <message>
        <source>There is no surface here. Aim at the shape of another node, or press Escape.</source>
        <translation>ここには表面がありません。別のノードの形状を狙うか、Escape を押してください。</translation>
    </message>
    <message>
        <source>Attach to %1 at (%2)</source>
        <translation>%1 の (%2) にアタッチ</translation>
    </message>
    <message>
        <source>Move the joint &quot;%1&quot;</source>
        <translation>ジョイント &quot;%1&quot; を動かす</translation>
    </message>
    <message>
        <source>a video needs the program ffmpeg, which was not found. Install it (on Debian: apt install ffmpeg), or write PNG pictures instead</source>
        <translation>動画に必要なプログラム ffmpeg が見つかりません。インストールするか (Debian の場合: apt install ffmpeg)、代わりに PNG 画像を書き出してください</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg が失敗しました: %1</translation>
    </message>
    <message>
        <source>Update the graphics driver, or install Mesa&apos;s software renderer (libgl1-mesa-dri on Debian) and set LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>グラフィックスドライバーを更新するか、Mesa のソフトウェアレンダラー (Debian では libgl1-mesa-dri) をインストールして LIBGL_ALWAYS_SOFTWARE=1 を設定してください。</translation>
    </message>
    <message>
        <source>Drawing needs OpenGL 3.3, and this display has no usable OpenGL.</source>
        <translation>描画には OpenGL 3.3 が必要ですが、このディスプレイでは OpenGL を使えません。</translation>
    </message>
    <message>
        <source>Drawing needs OpenGL 3.3, and this display has only %1.%2.</source>
        <translation>描画には OpenGL 3.3 が必要ですが、このディスプレイは %1.%2 までしか対応していません。</translation>
    </message>
    <message>
        <source>OpenGL gave no picture.</source>
        <translation>OpenGL から画像を取得できませんでした。</translation>
    </message>
    <message>
        <source>This display&apos;s OpenGL draws at most %1 pixels a side.</source>
        <translation>このディスプレイの OpenGL で描画できるのは、1 辺 %1 ピクセルまでです。</translation>
    </message>
    <message>
        <source>The camera is at the point that it looks at, or too far from it.</source>
        <translation>カメラが注視点と同じ位置にあるか、注視点から離れすぎています。</translation>
    </message>
    <message>
        <source>View from %1</source>
        <translation>視点: %1</translation>
    </message>
    <message>
        <source>%1: cell = %2</source>
        <translation>%1: 1 マス = %2</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>distance %1</source>
        <translation>距離 %1</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>回転角 %1</translation>
    </message>
    <message>
        <source>As modelled</source>
        <translation>モデリング時の状態</translation>
    </message>
    <message>
        <source>Swapped, the same:</source>
        <translation>入れ替えても同じ:</translation>
    </message>
    <message>
        <source>Swapped:</source>
        <translation>入れ替え後:</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>lag %1</source>
        <translation>遅れ %1</translation>
    </message>
    <message>
        <source>pixel</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 はすでに存在します。置き換えますか？</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Select at most %1 nodes for that.</source>
        <translation>この操作で選択できるノードは %1 個までです。</translation>
    </message>
    <message>
        <source>A node has at most one %1 animator.</source>
        <translation>%1 アニメーターは 1 つのノードに 1 つまでです。</translation>
    </message>
    <message>
        <source>Add %1 to %2</source>
        <translation>%2 に %1 を追加</translation>
    </message>
    <message>
        <source>Empty Node</source>
        <translation>空のノード</translation>
    </message>
    <message>
        <source>Add a node with no shape, under the selected one</source>
        <translation>形状のないノードを選択ノードの下に追加します</translation>
    </message>
    <message>
        <source>%1: add a node with this shape, under the selected one</source>
        <translation>%1: この形状のノードを選択ノードの下に追加します</translation>
    </message>
    <message>
        <source>Give the selected node one more shape</source>
        <translation>選択ノードに形状をもう 1 つ追加します</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Add a camera under the selected node. View from it to look through it</source>
        <translation>選択ノードの下にカメラを追加します。視点にすると、そのカメラから見られます</translation>
    </message>
    <message>
        <source>--no-header is for the rows of --csv</source>
        <translation>--no-header は --csv の行出力にのみ使えます</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>element, property or end_header</source>
        <translation>element、property または end_header</translation>
    </message>
    <message>
        <source>a type such as float</source>
        <translation>float などの型</translation>
    </message>
    <message>
        <source>the property %1 has the wrong type</source>
        <translation>プロパティ %1 の型が正しくありません</translation>
    </message>
    <message>
        <source>it has no faces, and a cloud of points cannot be drawn</source>
        <translation>面がありません。点群は描画できません</translation>
    </message>
    <message>
        <source>a face names the vertex %1, which the file does not have</source>
        <translation>面が頂点 %1 を参照していますが、ファイルにその頂点はありません</translation>
    </message>
    <message>
        <source>Copy it for the node and the frame of the Explain panel</source>
        <translation>解説パネルのノードと座標系についてコピーします</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Matrix as %1</source>
        <translation>行列を %1 として</translation>
    </message>
    <message>
        <source>Product as %1</source>
        <translation>積を %1 として</translation>
    </message>
    <message>
        <source>Pose as a URDF Origin</source>
        <translation>姿勢を URDF の origin として</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known in &lt;%2&gt;, and is ignored</source>
        <translation>&lt;%2&gt; の中の「%1」は不明なため、無視します</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice in &lt;%2&gt;, and only the first counts</source>
        <translation>&lt;%2&gt; の中に「%1」が 2 回あります。最初のものだけを使います</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル (英語)(&amp;M)</translation>
    </message>
    <message>
        <source>Read and search the tutorial and the reference</source>
        <translation>チュートリアルとリファレンスを読んだり検索したりします</translation>
    </message>
    <message>
        <source>--%1 takes a first and a last frame, such as 0-360, not &quot;%2&quot;</source>
        <translation>--%1 には &quot;%2&quot; ではなく、0-360 のように最初と最後のフレームを指定してください</translation>
    </message>
    <message>
        <source>The pasted keys play when their clip, &quot;%1&quot;, is chosen beside the timeline.</source>
        <translation>貼り付けたキーは、タイムラインの横でクリップ &quot;%1&quot; を選ぶと再生されます。</translation>
    </message>
    <message>
        <source>at %1 s, the frame of &quot;%2&quot; has no inverse, so that handover is skipped</source>
        <translation>%1 秒で &quot;%2&quot; の座標系に逆行列がないため、その受け渡しは行いません</translation>
    </message>
    <message>
        <source>Rides with its parent. Go to a frame, add a row, and choose what carries it from then on</source>
        <translation>親と一体で動きます。フレームを選んで行を追加し、そこから運ぶノードを選んでください</translation>
    </message>
    <message>
        <source>Rides with &quot;%1&quot; from %2 s on, with no jump</source>
        <translation>%2 秒から &quot;%1&quot; と一体で動きます。位置は飛びません</translation>
    </message>
    <message>
        <source>the times of a handover must rise</source>
        <translation>受け渡しの時刻は昇順でなければなりません</translation>
    </message>
    <message>
        <source>the node #%1 that it is handed to at %2 s is gone, so that handover is skipped</source>
        <translation>%2 秒の受け渡し先のノード #%1 がないため、その受け渡しは行いません</translation>
    </message>
    <message>
        <source>The node #%1 is not in the tree, so no path leads to it.</source>
        <translation>ノード #%1 はツリーにないため、そこへの経路がありません。</translation>
    </message>
    <message>
        <source>%1 (the loop: %2)</source>
        <translation>%1 (循環: %2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2.</source>
        <translation>「%1」: %2。</translation>
    </message>
    <message>
        <source>a handover needs one node in &quot;to&quot; for each of its times (nodes: %1, times: %2)</source>
        <translation>受け渡しには時刻ごとに &quot;to&quot; のノードが 1 つ必要です (ノード: %1、時刻: %2)</translation>
    </message>
    <message>
        <source>at %1 s, &quot;%2&quot; rides on or looks at this node, so that handover is skipped</source>
        <translation>%1 秒で &quot;%2&quot; がこのノードに運ばれているか、このノードを注視しているため、その受け渡しは行いません</translation>
    </message>
    <message>
        <source>Rides with &quot;%1&quot; from %2 s, and is handed on later, with no jump</source>
        <translation>%2 秒から &quot;%1&quot; と一体で動き、その後さらに受け渡されます。位置は飛びません</translation>
    </message>
    <message>
        <source>The formula of &quot;%1&quot; has no finite value at frame %2, which this frame is worked out from.</source>
        <translation>&quot;%1&quot; の数式は、このフレームの計算のもとになるフレーム %2 で有限の値になりません。</translation>
    </message>
    <message>
        <source>%1 is put at the top of the tree, since its parent has a zero scale at some frame</source>
        <translation>%1 は、親のスケールが 0 になるフレームがあるため、ツリーの最上位に置きました</translation>
    </message>
    <message>
        <source>interrupted, so nothing was written</source>
        <translation>中断されたため、何も書き出していません</translation>
    </message>
    <message>
        <source>the file is not UTF-8 text, and is read as Latin-1</source>
        <translation>ファイルが UTF-8 のテキストではないため、Latin-1 として読み込みます</translation>
    </message>
    <message>
        <source>a space is missing between two attributes</source>
        <translation>2 つの属性の間に空白がありません</translation>
    </message>
    <message>
        <source>the file is truncated</source>
        <translation>ファイルが途中で切れています</translation>
    </message>
    <message>
        <source>what follows the top element is ignored</source>
        <translation>最上位の要素より後の内容は無視します</translation>
    </message>
    <message>
        <source>the code has only matrices, so shapes are left out: %1</source>
        <translation>コードには行列しか含まれないため、形状は省きます: %1</translation>
    </message>
    <message>
        <source>the code has only matrices, so cameras lose their lenses: %1</source>
        <translation>コードには行列しか含まれないため、カメラのレンズは省きます: %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 個</translation>
    </message>
    <message>
        <source>joints are fixed at their present values, and lose their names and limits: %1</source>
        <translation>ジョイントは現在の値で固定され、名前と可動範囲は失われます: %1</translation>
    </message>
    <message>
        <source>animators that are off, or in none of the scene&apos;s clips, are left out: %1</source>
        <translation>無効なアニメーターと、シーンのどのクリップにも属さないアニメーターは省きます: %1</translation>
    </message>
    <message>
        <source>the notes are left out</source>
        <translation>メモは省きます</translation>
    </message>
    <message>
        <source>the lesson is left out</source>
        <translation>レッスンは省きます</translation>
    </message>
    <message>
        <source>trails, plots and other overlays are left out</source>
        <translation>軌跡、グラフなどのオーバーレイは省きます</translation>
    </message>
    <message>
        <source>the kept key &quot;%1&quot; is saved as &quot;x-%1&quot;, so that it still has no effect</source>
        <translation>保持されているキー &quot;%1&quot; は、引き続き効果を持たないよう &quot;x-%1&quot; として保存されます</translation>
    </message>
    <message>
        <source>these parts of %1 are not read, and so are left out: %2</source>
        <translation>%1 の次の部分は読み込まれないため、省きます: %2</translation>
    </message>
    <message>
        <source>hidden nodes lose their shapes: %1</source>
        <translation>非表示のノードの形状は省きます: %1</translation>
    </message>
    <message>
        <source>collision shapes that are not shown are left out: %1</source>
        <translation>表示されていない衝突形状は省きます: %1</translation>
    </message>
    <message>
        <source>placeholders are written for meshes that cannot be read: %1</source>
        <translation>読み込めないメッシュの代わりにプレースホルダーを書き出します: %1</translation>
    </message>
    <message>
        <source>the scene&apos;s own meshes were in the file that has been replaced, and have moved in it. To go on with them, open that file</source>
        <translation>置き換えたファイルにはこのシーンのメッシュが入っており、ファイル内での位置が変わりました。続けて使うには、そのファイルを開いてください</translation>
    </message>
    <message>
        <source>normal maps</source>
        <translation>法線マップ</translation>
    </message>
    <message>
        <source>occlusion maps</source>
        <translation>オクルージョンマップ</translation>
    </message>
    <message>
        <source>metal and roughness maps</source>
        <translation>金属度と粗さのマップ</translation>
    </message>
    <message>
        <source>specular colours and glossiness</source>
        <translation>鏡面反射色と光沢度</translation>
    </message>
    <message>
        <source>transmission (plain transparency stands for it)</source>
        <translation>透過 (単純な透明度で代用します)</translation>
    </message>
    <message>
        <source>emission brighter than white</source>
        <translation>白より明るい発光</translation>
    </message>
    <message>
        <source>custom properties (extras)</source>
        <translation>カスタムプロパティ (extras)</translation>
    </message>
    <message>
        <source>%1 moves in a way that glTF&apos;s keys cannot say, so its own are baked over the timeline</source>
        <translation>%1 の動きは glTF のキーでは表せないため、そのキーをタイムライン全体でベイクします</translation>
    </message>
    <message>
        <source>%1 travels so far that glTF rounds its positions by up to %2</source>
        <translation>%1 は移動範囲が広いため、glTF では位置が最大 %2 丸められます</translation>
    </message>
    <message>
        <source>only the clip &quot;%1&quot; is baked, and these are left out: %2</source>
        <translation>クリップ &quot;%1&quot; だけをベイクし、次のクリップは省きます: %2</translation>
    </message>
    <message>
        <source>glTF has no keyboard, so only the recorded presses of these keys count: %1</source>
        <translation>glTF にはキー入力がないため、次のキーは記録された操作だけが反映されます: %1</translation>
    </message>
    <message>
        <source>the texture %1 is missing, and is left out</source>
        <translation>テクスチャ %1 が見つからないため、省きます</translation>
    </message>
    <message>
        <source>the texture %1 is left out: %2</source>
        <translation>テクスチャ %1 は使用しません: %2</translation>
    </message>
    <message>
        <source>the key %1 is kept, but has no effect. Format version %2 reads it: write &quot;orrery&quot;: %2</source>
        <translation>キー %1 は保持されますが、効果はありません。形式のバージョン %2 なら読み込まれます: &quot;orrery&quot;: %2 と書いてください</translation>
    </message>
    <message>
        <source>%1 has been deleted or moved. Save to keep it</source>
        <translation>%1 は削除または移動されました。残すには保存してください</translation>
    </message>
    <message>
        <source>%1 has changed and cannot be read, so it is shown as it was: %2</source>
        <translation>%1 は変更されて読み込めなくなったため、以前の内容で表示します: %2</translation>
    </message>
    <message>
        <source>%1 now has another number of meshes, so nodes may show the wrong ones. Import it again</source>
        <translation>%1 のメッシュの数が変わったため、ノードに別のメッシュが表示されている可能性があります。もう一度インポートしてください</translation>
    </message>
    <message>
        <source>the copy %1 has been changed, but what is shown and saved is still %2</source>
        <translation>コピー %1 は変更されましたが、表示および保存されるのは引き続き %2 です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs format version %2: write &quot;orrery&quot;: %2</source>
        <translation>&quot;%1&quot; には形式のバージョン %2 が必要です: &quot;orrery&quot;: %2 と書いてください</translation>
    </message>
    <message>
        <source>the top element must be &lt;%1&gt;</source>
        <translation>最上位の要素は &lt;%1&gt; でなければなりません</translation>
    </message>
    <message>
        <source>the link &quot;%1&quot; is the child of two joints, and only the first counts</source>
        <translation>リンク &quot;%1&quot; が 2 つのジョイントの子になっているため、最初のものだけを使います</translation>
    </message>
    <message>
        <source>the axis of the joint &quot;%1&quot; is zero, so it is fixed</source>
        <translation>ジョイント &quot;%1&quot; の軸がゼロのため、固定します</translation>
    </message>
    <message>
        <source>%1, so the &lt;%2&gt; is left out</source>
        <translation>%1。そのため &lt;%2&gt; を省きます</translation>
    </message>
    <message>
        <source>there is no geometry</source>
        <translation>ジオメトリがありません</translation>
    </message>
    <message>
        <source>the geometry &lt;%1&gt; is not supported</source>
        <translation>ジオメトリ &lt;%1&gt; は未対応です</translation>
    </message>
    <message>
        <source>the &lt;%1&gt; has no size</source>
        <translation>&lt;%1&gt; に大きさがありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ignored, since &lt;%2&gt; also has &quot;rpy&quot;</source>
        <translation>&lt;%2&gt; には &quot;rpy&quot; もあるため、&quot;%1&quot; は無視します</translation>
    </message>
    <message>
        <source>&lt;p&gt; has fewer corners than &lt;vcount&gt; says</source>
        <translation>&lt;p&gt; の頂点の数が &lt;vcount&gt; の記載より少なくなっています</translation>
    </message>
    <message>
        <source>the holes in its polygons are filled in</source>
        <translation>多角形の穴は埋めて描画します</translation>
    </message>
    <message>
        <source>its faces have more than %1 corners</source>
        <translation>面の頂点の数が %1 を超えています</translation>
    </message>
    <message>
        <source>the file has no &lt;%1&gt; &quot;%2&quot;, so that is left out</source>
        <translation>ファイルに &lt;%1&gt; &quot;%2&quot; がないため、省きます</translation>
    </message>
    <message>
        <source>the Draco mesh in bufferView %1 is truncated or damaged (%2)</source>
        <translation>bufferView %1 の Draco メッシュは途中で切れているか、壊れています (%2)</translation>
    </message>
    <message>
        <source>it has no faces, and lines and points cannot be drawn</source>
        <translation>面がありません。線と点は描画できません</translation>
    </message>
    <message>
        <source>its vertices are so far from its origin that they are rounded to steps of %1</source>
        <translation>頂点が原点から遠すぎるため、%1 刻みに丸められています</translation>
    </message>
    <message>
        <source>its faces name normals or texture coordinates that it does not have</source>
        <translation>面が、存在しない法線またはテクスチャ座標を参照しています</translation>
    </message>
    <message>
        <source>it has more pixels than the limit of %1 x %1</source>
        <translation>画素数が上限の %1 x %1 を超えています</translation>
    </message>
    <message>
        <source>it is not in a format that Orrery reads, such as PNG, JPEG, WebP, TGA or BMP</source>
        <translation>Orrery が読める形式 (PNG、JPEG、WebP、TGA、BMP など) ではありません</translation>
    </message>
    <message>
        <source>the GIF has %1 of the %2 frames a second, since players slow faster ones down</source>
        <translation>速すぎる GIF はプレーヤーで遅く再生されるため、毎秒 %2 フレームのうち %1 フレームを書き出します</translation>
    </message>
    <message>
        <source>a video&apos;s sides must be even, so a line of black pixels is added</source>
        <translation>動画の幅と高さは偶数でなければならないため、黒いピクセルを1列追加します</translation>
    </message>
    <message>
        <source>ffmpeg wrote an empty video</source>
        <translation>ffmpeg が書き出した動画は空です</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>停止されました</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>ファイルを選択</translation>
    </message>
    <message>
        <source>the scene takes its meshes from this file, and would lose them. Choose another name</source>
        <translation>シーンはこのファイルからメッシュを取っているため、それが失われます。別の名前を選んでください</translation>
    </message>
    <message>
        <source>a texture of %1 x %2 pixels cannot be written as PNG, and is left out</source>
        <translation>%1 x %2 ピクセルのテクスチャは PNG として書き出せないため、省かれます</translation>
    </message>
    <message>
        <source>%1 is missing, so %2 is used in its place</source>
        <translation>%1 が見つからないため、代わりに %2 を使います</translation>
    </message>
    <message>
        <source>a concave face has %1 corners, and the limit is %2</source>
        <translation>凹面の頂点が %1 個あります。上限は %2 個です</translation>
    </message>
    <message>
        <source>one of its sides is longer than the limit of %1 pixels</source>
        <translation>一辺が上限の %1 ピクセルを超えています</translation>
    </message>
    <message>
        <source>Too few of these can move: a locked node stays, and a child goes with its parent.</source>
        <translation>動かせるノードが足りません。ロックされたノードは動かず、子は親と一緒に動きます。</translation>
    </message>
    <message>
        <source>Distribute %1</source>
        <translation>%1 を等間隔に配置</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>%1 を整列</translation>
    </message>
    <message>
        <source>Pasting under each of these would add more than %L1 nodes.</source>
        <translation>これらすべての下に貼り付けると、追加されるノードが %L1 個を超えます。</translation>
    </message>
    <message>
        <source>Import &quot;%1&quot;, linked</source>
        <translation>「%1」をリンクしてインポート</translation>
    </message>
    <message>
        <source>Duplicate %1, linked</source>
        <translation>%1をリンクして複製</translation>
    </message>
    <message>
        <source>Unlink %1</source>
        <translation>%1のリンクを解除</translation>
    </message>
    <message>
        <source>Revert a value of %1</source>
        <translation>%1の値をソースに戻す</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>%1をソースに戻す</translation>
    </message>
    <message>
        <source>The source is missing, or has no such value.</source>
        <translation>ソースが見つからないか、その値がありません。</translation>
    </message>
    <message>
        <source>Apply a value to %1</source>
        <translation>%1に値を適用</translation>
    </message>
    <message>
        <source>With its linked copies, the scene would pass the limit of %1 nodes.</source>
        <translation>リンクコピーを含めると、シーンのノード数が上限の %1 を超えます。</translation>
    </message>
    <message>
        <source>%1 would contain itself: %2.</source>
        <translation>%1 が自分自身を含むことになります: %2。</translation>
    </message>
    <message>
        <source>The source of &quot;%1&quot; has lost &quot;%2&quot;, so &quot;%3&quot; has moved up.</source>
        <translation>「%1」のソースから「%2」がなくなったため、「%3」を上の階層に移しました。</translation>
    </message>
    <message>
        <source>%1 would be left with no name.</source>
        <translation>%1 の名前が空になってしまいます。</translation>
    </message>
    <message>
        <source>Linked files may be nested at most %1 deep.</source>
        <translation>リンクされたファイルの入れ子は %1 段までです。</translation>
    </message>
    <message>
        <source>the copies of %1 stay as they were saved, since it cannot be read: %2</source>
        <translation>%1 を読み込めないため、そのコピーは保存されたときのままです: %2</translation>
    </message>
    <message>
        <source>its source is gone, so it stays as it was saved</source>
        <translation>ソースがないため、保存されたときのままです</translation>
    </message>
    <message>
        <source>The shape is flat along %1.</source>
        <translation>この形状は %1 方向に厚みがありません。</translation>
    </message>
    <message>
        <source>Resize the shape of %1</source>
        <translation>%1 の形状のサイズを変更</translation>
    </message>
    <message>
        <source>the scene has a linked copy of this file. Choose another name</source>
        <translation>シーンにこのファイルのリンクコピーがあります。別の名前を選んでください</translation>
    </message>
    <message>
        <source>&quot;instance&quot; has either a &quot;file&quot; or a &quot;node&quot;, and not both</source>
        <translation>&quot;instance&quot; には &quot;file&quot; か &quot;node&quot; のどちらか一方だけを書きます</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1 内</translation>
    </message>
    <message>
        <source>Revert to Source</source>
        <translation>ソースの値に戻す</translation>
    </message>
    <message>
        <source>Let this value follow the source again</source>
        <translation>この値を再びソースに追従させます</translation>
    </message>
    <message>
        <source>Apply to Source</source>
        <translation>ソースに適用</translation>
    </message>
    <message>
        <source>Give this value to the source, and so to all its copies</source>
        <translation>この値をソースと、そのすべてのコピーに与えます</translation>
    </message>
    <message>
        <source>Changed in this copy: revert it, or apply it to the source</source>
        <translation>このコピーで変更されています: 元に戻すか、ソースに適用できます</translation>
    </message>
    <message>
        <source>a deleted node</source>
        <translation>削除されたノード</translation>
    </message>
    <message>
        <source>Linked copy of %1</source>
        <translation>%1 のリンクコピー</translation>
    </message>
    <message>
        <source>Part of a linked copy of %1</source>
        <translation>%1 のリンクコピーの一部</translation>
    </message>
    <message>
        <source>That file has not been read.</source>
        <translation>そのファイルは読み込まれていません。</translation>
    </message>
    <message>
        <source>Its shapes are its own.</source>
        <translation>形状はこのノード独自のものです。</translation>
    </message>
    <message>
        <source>Its animators are its own.</source>
        <translation>アニメーターはこのノード独自のものです。</translation>
    </message>
    <message>
        <source>Its place in the tree is its own.</source>
        <translation>ツリー内の位置はこのノード独自のものです。</translation>
    </message>
    <message>
        <source>Nodes deleted from it: %1</source>
        <translation>削除されたノード: %1</translation>
    </message>
    <message>
        <source>Go to Source</source>
        <translation>ソースへ移動</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>探す…</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>リンク解除</translation>
    </message>
    <message>
        <source>Edit %1: %2</source>
        <translation>%1 の編集: %2</translation>
    </message>
    <message>
        <source>Different shapes</source>
        <translation>種類の異なる形状</translation>
    </message>
    <message>
        <source>Copy this animator, to paste onto other nodes</source>
        <translation>ほかのノードに貼り付けるために、このアニメーターをコピーします</translation>
    </message>
    <message>
        <source>%1 is copied. Select other nodes, and choose Edit ▸ Paste Animators.</source>
        <translation>%1 をコピーしました。ほかのノードを選択し、「編集 ▸ アニメーターを貼り付け」を選んでください。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>field</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Find a command or a field</source>
        <translation>コマンドや項目を検索</translation>
    </message>
    <message>
        <source>Fold or unfold a whole branch</source>
        <translation>枝全体の折りたたみと展開</translation>
    </message>
    <message>
        <source>Shift+click its arrow</source>
        <translation>矢印を Shift+クリック</translation>
    </message>
    <message>
        <source>&amp;Align</source>
        <translation>整列(&amp;A)</translation>
    </message>
    <message>
        <source>Move the others along the world&apos;s %1, into line with the node selected last</source>
        <translation>ワールドの %1 方向に動かして、最後に選択したノードに揃えます</translation>
    </message>
    <message>
        <source>Origins in %1</source>
        <translation>%1 方向の原点</translation>
    </message>
    <message>
        <source>Low Sides in %1</source>
        <translation>%1 方向の最小側</translation>
    </message>
    <message>
        <source>Middles in %1</source>
        <translation>%1 方向の中央</translation>
    </message>
    <message>
        <source>High Sides in %1</source>
        <translation>%1 方向の最大側</translation>
    </message>
    <message>
        <source>D&amp;istribute</source>
        <translation>等間隔に配置(&amp;I)</translation>
    </message>
    <message>
        <source>Space three or more nodes evenly along the world&apos;s %1. The outer two stay</source>
        <translation>3 つ以上のノードをワールドの %1 方向に等間隔に並べます。両端の 2 つは動きません</translation>
    </message>
    <message>
        <source>Equal Gaps in %1</source>
        <translation>%1 方向の隙間を均等に</translation>
    </message>
    <message>
        <source>Select &amp;Parent</source>
        <translation>親を選択(&amp;P)</translation>
    </message>
    <message>
        <source>Select the parent of each selected node</source>
        <translation>選択した各ノードの親を選択します</translation>
    </message>
    <message>
        <source>Select &amp;Children</source>
        <translation>子を選択(&amp;C)</translation>
    </message>
    <message>
        <source>Select the children of each selected node</source>
        <translation>選択した各ノードの子を選択します</translation>
    </message>
    <message>
        <source>&amp;Fold the Branch</source>
        <translation>枝を折りたたむ(&amp;F)</translation>
    </message>
    <message>
        <source>Close every row of the selection and below it, or with none the whole tree</source>
        <translation>選択したノードとその下の行をすべて閉じます。選択がなければツリー全体が対象です</translation>
    </message>
    <message>
        <source>&amp;Unfold the Branch</source>
        <translation>枝を展開(&amp;U)</translation>
    </message>
    <message>
        <source>Open every row of the selection and below it, or with none the whole tree</source>
        <translation>選択したノードとその下の行をすべて開きます。選択がなければツリー全体が対象です</translation>
    </message>
    <message>
        <source>Add the clipboard&apos;s nodes under each selected node</source>
        <translation>クリップボードのノードを、選択した各ノードの下に追加します</translation>
    </message>
    <message>
        <source>Copy Animators</source>
        <translation>アニメーターをコピー</translation>
    </message>
    <message>
        <source>Copy the selected node&apos;s animators, to paste onto other nodes</source>
        <translation>ほかのノードに貼り付けるために、選択したノードのアニメーターをコピーします</translation>
    </message>
    <message>
        <source>Rename the selected node. Several are numbered, or have text replaced</source>
        <translation>選択したノードの名前を変更します。複数の場合は連番を付けるか、文字列を置換します</translation>
    </message>
    <message>
        <source>&amp;Branch</source>
        <translation>枝(&amp;B)</translation>
    </message>
    <message>
        <source>Import Lin&amp;ked…</source>
        <translation>リンクしてインポート(&amp;K)…</translation>
    </message>
    <message>
        <source>Add a copy of a file that follows it whenever it changes</source>
        <translation>ファイルの変更に追従するコピーを追加します</translation>
    </message>
    <message>
        <source>Search all the menus, and the inspector&apos;s fields</source>
        <translation>すべてのメニューとインスペクターの項目を検索します</translation>
    </message>
    <message>
        <source>The source has been deleted.</source>
        <translation>ソースは削除されています。</translation>
    </message>
    <message>
        <source>Locate the Source</source>
        <translation>ソースを探す</translation>
    </message>
    <message>
        <source>Locate the source</source>
        <translation>ソースを指定</translation>
    </message>
    <message>
        <source>Only a source that is an Orrery project can be changed from here.</source>
        <translation>ここから変更できるソースは Orrery プロジェクトだけです。</translation>
    </message>
    <message>
        <source>Apply to the Source</source>
        <translation>ソースに適用</translation>
    </message>
    <message>
        <source>Write this value into %1? Undo will not take it out of that file.</source>
        <translation>この値を %1 に書き込みますか？元に戻しても、そのファイルからは取り消されません。</translation>
    </message>
    <message>
        <source>&amp;Duplicate Linked</source>
        <translation>リンクして複製(&amp;D)</translation>
    </message>
    <message>
        <source>Add a copy that follows every later change of the selection</source>
        <translation>選択範囲の今後の変更すべてに追従するコピーを追加します</translation>
    </message>
    <message>
        <source>&amp;Go to Source</source>
        <translation>ソースへ移動(&amp;G)</translation>
    </message>
    <message>
        <source>Select the node that this one follows, or open its file</source>
        <translation>追従先のノードを選択するか、そのファイルを開きます</translation>
    </message>
    <message>
        <source>&amp;Revert to Source</source>
        <translation>ソースの状態に戻す(&amp;R)</translation>
    </message>
    <message>
        <source>Drop every change that was made to the selection in its copy</source>
        <translation>コピー内で選択範囲に加えた変更をすべて取り消します</translation>
    </message>
    <message>
        <source>&amp;Unlink</source>
        <translation>リンク解除(&amp;U)</translation>
    </message>
    <message>
        <source>Make the copy ordinary nodes, which no longer follow their source</source>
        <translation>コピーを、ソースに追従しない通常のノードにします</translation>
    </message>
    <message>
        <source>&amp;Locate Source…</source>
        <translation>ソースを探す(&amp;L)…</translation>
    </message>
    <message>
        <source>Choose the file that the copy follows</source>
        <translation>コピーが追従するファイルを選びます</translation>
    </message>
    <message>
        <source>Next Shape</source>
        <translation>次の形状</translation>
    </message>
    <message>
        <source>Put the Size tool&apos;s handles on the node&apos;s next shape</source>
        <translation>サイズツールのハンドルをノードの次の形状に移します</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>サイズ(&amp;Z)</translation>
    </message>
    <message>
        <source>Size: change a shape&apos;s dimensions, and leave the children alone</source>
        <translation>サイズ: 子はそのままで、形状の寸法を変えます</translation>
    </message>
    <message>
        <source>T&amp;ype an Amount</source>
        <translation>量を入力(&amp;Y)</translation>
    </message>
    <message>
        <source>Amount for %1</source>
        <translation>%1 の量</translation>
    </message>
    <message>
        <source>Move, turn, scale or size on this axis: type the amount, and press Enter</source>
        <translation>この軸で移動、回転、拡大縮小、サイズ変更をします。量を入力して Enter を押します</translation>
    </message>
    <message>
        <source>Uniform Scale</source>
        <translation>均等に拡大縮小</translation>
    </message>
    <message>
        <source>Scale all three axes: type the factor, and press Enter</source>
        <translation>3 軸すべてを拡大縮小します。倍率を入力して Enter を押します</translation>
    </message>
    <message>
        <source>&amp;Even Out the Panes</source>
        <translation>ペインを均等にする(&amp;E)</translation>
    </message>
    <message>
        <source>Put the dividers back in the middle</source>
        <translation>仕切りを中央に戻す</translation>
    </message>
    <message>
        <source>&amp;Enlarge the Pane</source>
        <translation>ペインを拡大(&amp;E)</translation>
    </message>
    <message>
        <source>Give this pane all the room, or bring the others back</source>
        <translation>このペインを全体に広げる、またはほかのペインを元に戻す</translation>
    </message>
    <message>
        <source>A Few</source>
        <translation>少しだけ</translation>
    </message>
    <message>
        <source>Label the selection, and as many more nodes as fit well</source>
        <translation>選択したノードと、無理なく収まる数のノードにラベルを付ける</translation>
    </message>
    <message>
        <source>%1: type the amount, and press Enter</source>
        <translation>%1: 量を入力して Enter を押してください</translation>
    </message>
    <message>
        <source>This tool has no handles on the selection in this pane.</source>
        <translation>このペインでは、選択したノードにこのツールのハンドルがありません。</translation>
    </message>
    <message>
        <source>Paste Animators</source>
        <translation>アニメーターを貼り付け</translation>
    </message>
    <message>
        <source>Give every selected node the animators that were copied</source>
        <translation>コピーしたアニメーターを、選択したすべてのノードに追加します</translation>
    </message>
    <message>
        <source>What was changed in &quot;%1&quot; is dropped, since the source of &quot;%2&quot; no longer has it.</source>
        <translation>「%2」のソースからなくなったため、「%1」への変更は破棄されます。</translation>
    </message>
    <message>
        <source>That file is missing.</source>
        <translation>そのファイルが見つかりません。</translation>
    </message>
    <message>
        <source>Print instead the values of the nodes&apos; joints, in degrees or units.</source>
        <translation>ノードの代わりに、ジョイントの値を度または単位で出力します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no joints</source>
        <translation>&quot;%1&quot; にはジョイントがありません</translation>
    </message>
    <message>
        <source>the scene has no joints</source>
        <translation>シーンにジョイントがありません</translation>
    </message>
    <message>
        <source>Frame %1, %2 s
</source>
        <translation>フレーム %1、%2 秒
</translation>
    </message>
    <message>
        <source>The node to put there, such as a robot&apos;s tool.</source>
        <translation>ロボットのツールなど、そこへ置くノードです。</translation>
    </message>
    <message>
        <source>Where it should be, and with a quaternion how it should be turned.</source>
        <translation>置く位置です。クォータニオンを付けると向きも指定できます。</translation>
    </message>
    <message>
        <source>A file with one such target on each line.</source>
        <translation>そのようなターゲットを1行に1つ書いたファイルです。</translation>
    </message>
    <message>
        <source>The highest node whose joints may move (default: the top).</source>
        <translation>ジョイントを動かしてよい最上位のノードです (既定: 最上位)。</translation>
    </message>
    <message>
        <source>Print one line of JSON a target, at full precision.</source>
        <translation>ターゲットごとに1行の JSON を完全な精度で出力します。</translation>
    </message>
    <message>
        <source>Reached.</source>
        <translation>到達しました。</translation>
    </message>
    <message>
        <source>Not reached: %1. %2</source>
        <translation>到達しません: %1。%2</translation>
    </message>
    <message>
        <source>reach takes one --node, and at most one --in and one --from</source>
        <translation>reach には --node を1つ指定します。--in と --from はそれぞれ1つまでです</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not above &quot;%2&quot;</source>
        <translation>&quot;%1&quot; は &quot;%2&quot; の上位にありません</translation>
    </message>
    <message>
        <source>there are no joints on the way down to &quot;%1&quot;</source>
        <translation>&quot;%1&quot; までの経路にジョイントがありません</translation>
    </message>
    <message>
        <source>another animator places &quot;%1&quot;, so its joints do not decide where it is</source>
        <translation>&quot;%1&quot; は別のアニメーターが配置するため、ジョイントでは位置が決まりません</translation>
    </message>
    <message>
        <source>Target %1: </source>
        <translation>ターゲット %1: </translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not reach the target</source>
        <translation>&quot;%1&quot; はターゲットに届きません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not reach %2 of the %3 targets</source>
        <translation>&quot;%1&quot; は %3 個のターゲットのうち %2 個に届きません</translation>
    </message>
    <message>
        <source>a target is X,Y,Z or X,Y,Z,QX,QY,QZ,QW, not &quot;%1&quot;</source>
        <translation>ターゲットは X,Y,Z または X,Y,Z,QX,QY,QZ,QW で、&quot;%1&quot; は使えません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number that a target can have</source>
        <translation>&quot;%1&quot; はターゲットに使える数値ではありません</translation>
    </message>
    <message>
        <source>the quaternion of a target cannot be all zeros</source>
        <translation>ターゲットのクォータニオンをすべて 0 にはできません</translation>
    </message>
    <message>
        <source>the file has no targets</source>
        <translation>ファイルにターゲットがありません</translation>
    </message>
    <message>
        <source>reach takes one --to, or one --targets</source>
        <translation>reach には --to または --targets を1つ指定します</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2</source>
        <translation>&quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>what its formula reads depends on the formula itself, so it is left out</source>
        <translation>数式が読む値がその数式自身に依存するため、数式は除外されます</translation>
    </message>
    <message>
        <source>two inputs of the formula are called &quot;%1&quot;</source>
        <translation>数式に &quot;%1&quot; という名前の入力が2つあります</translation>
    </message>
    <message>
        <source>the node #%1 that its formula reads as &quot;%2&quot; is gone, so the formula is left out</source>
        <translation>数式が &quot;%2&quot; として読むノード #%1 がないため、数式は除外されます</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no joint &quot;%2&quot; for its formula to read, so the formula is left out</source>
        <translation>&quot;%1&quot; には数式が読むジョイント &quot;%2&quot; がないため、数式は除外されます</translation>
    </message>
    <message>
        <source>%1, by keys (keys: %2)</source>
        <translation>%1、キーで制御 (キー: %2)</translation>
    </message>
    <message>
        <source>%1, by keys in a clip that is not playing (keys: %2)</source>
        <translation>%1、再生中でないクリップのキーで制御 (キー: %2)</translation>
    </message>
    <message>
        <source>&quot;interpolation&quot; needs one name for each span between two keys (names: %1, spans: %2)</source>
        <translation>&quot;interpolation&quot; にはキーの間の区間ごとに名前が1つ必要です (名前: %1、区間: %2)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Rotation by quaternions</source>
        <translation>クォータニオンによる回転</translation>
    </message>
    <message>
        <source>Look At overrides the joint &quot;%1&quot; and its limits. To aim within them, use a Reach that aims</source>
        <translation>注視はジョイント &quot;%1&quot; とその可動範囲より優先されます。範囲内で向けるには、照準のリーチを使ってください</translation>
    </message>
    <message>
        <source>Rides round a closed curve, %1 long</source>
        <translation>長さ %1 の閉じた曲線を周回します</translation>
    </message>
    <message>
        <source>Rides along a curve, %1 long</source>
        <translation>長さ %1 の曲線に沿って進みます</translation>
    </message>
    <message>
        <source>%1, in %2&#xa0;s</source>
        <translation>%1 (%2 秒)</translation>
    </message>
    <message>
        <source>each of a path&apos;s points must be a list of 3 numbers</source>
        <translation>パスの各点は3つの数値のリストでなければなりません</translation>
    </message>
    <message>
        <source>a point of the path is not finite</source>
        <translation>パスの点が有限ではありません</translation>
    </message>
    <message>
        <source>a path needs at least two points, but has %1</source>
        <translation>パスには2つ以上の点が必要ですが、%1 個しかありません</translation>
    </message>
    <message>
        <source>the points of its path are too far out to measure the curve</source>
        <translation>パスの点が遠すぎて曲線を計測できません</translation>
    </message>
    <message>
        <source>the points of its path are all the same, so it stays there</source>
        <translation>パスの点がすべて同じなので、そこに留まります</translation>
    </message>
    <message>
        <source>what it needs to reach &quot;%1&quot; depends on the joints that it sets, so it does not reach</source>
        <translation>&quot;%1&quot; に届くために必要な値が、動かすジョイントに依存するため、リーチは働きません</translation>
    </message>
    <message>
        <source>Sets the joints above it, to reach a node</source>
        <translation>上位のジョイントを動かして、ノードに届かせます</translation>
    </message>
    <message>
        <source>Sets joints to aim its %1 at &quot;%2&quot;</source>
        <translation>ジョイントを動かして %1 を &quot;%2&quot; に向けます</translation>
    </message>
    <message>
        <source>Sets joints to take the place and the axes of &quot;%1&quot;</source>
        <translation>ジョイントを動かして位置と向きを &quot;%1&quot; に合わせます</translation>
    </message>
    <message>
        <source>Sets joints to put its origin at &quot;%1&quot;</source>
        <translation>ジョイントを動かして原点を &quot;%1&quot; に置きます</translation>
    </message>
    <message>
        <source>it has no target to reach</source>
        <translation>届かせるターゲットがありません</translation>
    </message>
    <message>
        <source>the target #%1 that it reaches for is gone, so it does not reach</source>
        <translation>ターゲット #%1 がないため、リーチは働きません</translation>
    </message>
    <message>
        <source>the pole #%1 that it bends toward is gone, so it does not reach</source>
        <translation>曲げる方向のノード #%1 がないため、リーチは働きません</translation>
    </message>
    <message>
        <source>its joints are to start from &quot;%1&quot;, which is not above it, so it does not reach</source>
        <translation>起点の &quot;%1&quot; が上位にないため、リーチは働きません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no bones above it to bend. Select the end of a limb whose nodes stand apart, such as a foot.</source>
        <translation>&quot;%1&quot; の上位に曲げられるボーンがありません。ノードどうしが離れている手足の先端 (足など) を選択してください。</translation>
    </message>
    <message>
        <source>%1 bend</source>
        <translation>%1 曲げ</translation>
    </message>
    <message>
        <source>%1 swing</source>
        <translation>%1 振り</translation>
    </message>
    <message>
        <source>%1 spread</source>
        <translation>%1 開き</translation>
    </message>
    <message>
        <source>%1 twist</source>
        <translation>%1 ひねり</translation>
    </message>
    <message>
        <source>%1 yaw</source>
        <translation>%1 ヨー</translation>
    </message>
    <message>
        <source>%1 pitch</source>
        <translation>%1 ピッチ</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a reach already.</source>
        <translation>&quot;%1&quot; にはすでにリーチがあります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; or a node above it has a zero scale, so it cannot reach.</source>
        <translation>&quot;%1&quot; またはその上位のノードのスケールが 0 のため、リーチを使えません。</translation>
    </message>
    <message>
        <source>%1 target</source>
        <translation>%1 のターゲット</translation>
    </message>
    <message>
        <source>Added %1 joints.</source>
        <translation>%1 個のジョイントを追加しました。</translation>
    </message>
    <message>
        <source>Added the joints %1.</source>
        <translation>ジョイント %1 を追加しました。</translation>
    </message>
    <message>
        <source>The selection has no motion to bake, other than keys.</source>
        <translation>選択ノードには、キー以外にベイクする動きがありません。</translation>
    </message>
    <message>
        <source>Baked nodes times frames is at most 2 million. Bake fewer nodes at a time.</source>
        <translation>ベイクするノード数とフレーム数の積は 200 万までです。一度にベイクするノードを減らしてください。</translation>
    </message>
    <message>
        <source>Other nodes that are not baked: %1.</source>
        <translation>ほかにベイクされないノード: %1。</translation>
    </message>
    <message>
        <source>The keys could not be brought within the tolerance.</source>
        <translation>キーを許容差に収められませんでした。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; depends on what was baked, and is now up to %2 from where it was.</source>
        <translation>&quot;%1&quot; はベイクした動きに依存しており、元の位置から最大 %2 ずれています。</translation>
    </message>
    <message>
        <source>The keys belong to the clip &quot;%1&quot;. The other clips lose the motion that was baked.</source>
        <translation>キーはクリップ &quot;%1&quot; に属します。ほかのクリップでは、ベイクした動きがなくなります。</translation>
    </message>
    <message>
        <source>Keys made: %1. The largest error at any frame is %2 in distance and %3° in angle.</source>
        <translation>作成したキー: %1。全フレームでの最大誤差は距離 %2、角度 %3° です。</translation>
    </message>
    <message>
        <source>Bake %1 to keys</source>
        <translation>%1 をキーにベイク</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not baked: at frame %2, no values give its place, since a scale is zero or a number is too large.</source>
        <translation>&quot;%1&quot; はベイクされません。フレーム %2 でスケールが 0 か数値が大きすぎるため、その位置を表す値がありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not baked: its shear changes at frame %2, and keys cannot hold shear. It comes from turning under an uneven scale.</source>
        <translation>&quot;%1&quot; はベイクされません。フレーム %2 でせん断が変化しますが、キーはせん断を保持できません。不均等なスケールの下で回転することが原因です。</translation>
    </message>
    <message>
        <source>The keys cannot be changed so: %1.</source>
        <translation>キーをそのようには変更できません: %1。</translation>
    </message>
    <message>
        <source>Rotate by quaternions</source>
        <translation>クォータニオンで回転</translation>
    </message>
    <message>
        <source>Rotate by angles</source>
        <translation>角度で回転</translation>
    </message>
    <message>
        <source>&quot;%1&quot; rides on &quot;%2&quot; at this frame, so it cannot carry it.</source>
        <translation>このフレームでは &quot;%1&quot; が &quot;%2&quot; に乗っているため、運べません。</translation>
    </message>
    <message>
        <source>Hand %1 to &quot;%2&quot;</source>
        <translation>%1 を &quot;%2&quot; に受け渡す</translation>
    </message>
    <message>
        <source>The copied keys fit nothing in the selection. A joint&apos;s keys need a joint, and those of several nodes need as many nodes.</source>
        <translation>コピーしたキーに合うものが選択ノードにありません。ジョイントのキーにはジョイントが、複数ノードのキーには同じ数のノードが必要です。</translation>
    </message>
    <message>
        <source>Paste keys</source>
        <translation>キーの貼り付け</translation>
    </message>
    <message>
        <source>The joint &quot;%1&quot; has its keys in the clip &quot;%2&quot;. Play that clip to change them.</source>
        <translation>ジョイント &quot;%1&quot; のキーはクリップ &quot;%2&quot; にあります。変更するにはそのクリップを再生してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2 short of &quot;%3&quot; at frame %4.</source>
        <translation>フレーム %4 で &quot;%1&quot; は &quot;%3&quot; に %2 届きません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is turned %2° away from &quot;%3&quot; at frame %4.</source>
        <translation>フレーム %4 で &quot;%1&quot; の向きは &quot;%3&quot; から %2° ずれています。</translation>
    </message>
    <message>
        <source>another animator places &quot;%1&quot;, so its reach cannot use the joints from there up</source>
        <translation>&quot;%1&quot; は別のアニメーターが配置するため、リーチはそこから上のジョイントを使えません</translation>
    </message>
    <message>
        <source>its reach has no joints to set: none on the way down to it is free</source>
        <translation>リーチが動かせるジョイントがありません。経路上に自由なジョイントがありません</translation>
    </message>
    <message>
        <source>%1 off</source>
        <translation>%1 のずれ</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>%1 届きません</translation>
    </message>
    <message>
        <source>%1 short, %2 off</source>
        <translation>%1 届かず、%2 のずれ</translation>
    </message>
    <message>
        <source>At its limit: %1</source>
        <translation>可動限界: %1</translation>
    </message>
    <message>
        <source>At their limits: %1</source>
        <translation>可動限界: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; now rides with &quot;%2&quot;, in place of &quot;%3&quot;.</source>
        <translation>&quot;%1&quot; は今、&quot;%3&quot; ではなく &quot;%2&quot; と一緒に動きます。</translation>
    </message>
    <message>
        <source>the key at %1 s</source>
        <translation>%1 秒のキー</translation>
    </message>
    <message>
        <source>slerp toward the key at %1 s</source>
        <translation>%1 秒のキーへの slerp</translation>
    </message>
    <message>
        <source>the curve toward the key at %1 s</source>
        <translation>%1 秒のキーへの曲線</translation>
    </message>
    <message>
        <source>which mimics &quot;%1&quot;</source>
        <translation>&quot;%1&quot; に連動</translation>
    </message>
    <message>
        <source>set by the reach of &quot;%1&quot;</source>
        <translation>&quot;%1&quot; のリーチが設定</translation>
    </message>
    <message>
        <source>keyed</source>
        <translation>キーあり</translation>
    </message>
    <message>
        <source>along the curve</source>
        <translation>曲線に沿う向き</translation>
    </message>
    <message>
        <source>joint &quot;%1&quot;</source>
        <translation>ジョイント &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>By its joints. For its mounting, press Shift+J first.</source>
        <translation>ジョイントで動かしています。取り付け位置を変えるには、先に Shift+J を押します。</translation>
    </message>
    <message>
        <source>By its target. For its mounting, press Shift+J first.</source>
        <translation>ターゲットで動かしています。取り付け位置を変えるには、先に Shift+J を押します。</translation>
    </message>
    <message>
        <source>A path keeps at least two points.</source>
        <translation>パスには少なくとも2つの点が必要です。</translation>
    </message>
    <message>
        <source>Add a point to the path of %1</source>
        <translation>%1 のパスに点を追加</translation>
    </message>
    <message>
        <source>Move a point of the path of %1</source>
        <translation>%1 のパスの点を移動</translation>
    </message>
    <message>
        <source>Move a position key of %1</source>
        <translation>%1 の位置キーを移動</translation>
    </message>
    <message>
        <source>Remove a point from the path of %1</source>
        <translation>%1 のパスから点を削除</translation>
    </message>
    <message>
        <source>Delete a position key of %1</source>
        <translation>%1 の位置キーを削除</translation>
    </message>
    <message>
        <source>Point %1  (%2)</source>
        <translation>点 %1  (%2)</translation>
    </message>
    <message>
        <source>Key at frame %1  (%2)</source>
        <translation>フレーム %1 のキー  (%2)</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; animator is left out, since baked nodes times frames is at most 2 million</source>
        <translation>ベイクするノード数とフレーム数の積は 200 万までのため、&quot;%1&quot; アニメーターは除外されます</translation>
    </message>
    <message>
        <source>only the clip &quot;%1&quot; is written as code</source>
        <translation>クリップ &quot;%1&quot; だけがコードに書き出されます</translation>
    </message>
    <message>
        <source>what is solved or stepped is written as keys over frames 0 to %2, and then holds: %1</source>
        <translation>ソルバーやステップ実行の結果はフレーム 0～%2 のキーとして書き出され、その後は止まります: %1</translation>
    </message>
    <message>
        <source>joints that move keep their motion, but lose their names and limits: %1</source>
        <translation>動くジョイントの動きは残りますが、名前と可動範囲は失われます: %1</translation>
    </message>
    <message>
        <source>%1 has optical axes in a left-handed scene, and glTF&apos;s cameras cannot mirror a picture, so left and right are swapped in it</source>
        <translation>%1 は左手系のシーンで光学軸を使っていますが、glTF のカメラは映像を反転できないため、左右が入れ替わります</translation>
    </message>
    <message>
        <source>needs format version %2 to be %1: write &quot;orrery&quot;: %2</source>
        <translation>を %1 にするにはフォーマットのバージョン %2 が必要です。&quot;orrery&quot;: %2 と書いてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here; there are %2, and functions such as sin(t)</source>
        <translation>&quot;%1&quot; はここでは使えません。使えるのは %2 と、sin(t) などの関数です</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; must be a letter, and then up to 63 letters, digits or &quot;_&quot;</source>
        <translation>名前 &quot;%1&quot; は英字で始め、その後は英字・数字・&quot;_&quot; を 63 文字までにしてください</translation>
    </message>
    <message>
        <source>formulas already have the name &quot;%1&quot;</source>
        <translation>&quot;%1&quot; という名前はすでに数式で使われています</translation>
    </message>
    <message>
        <source>Key %1 at this frame</source>
        <translation>このフレームに %1 のキーを打つ</translation>
    </message>
    <message>
        <source>%1 has keys, so typing sets one at this frame. Click to key it as it is</source>
        <translation>%1 にはキーがあるため、入力するとこのフレームにキーが打たれます。クリックすると今の値でキーを打ちます</translation>
    </message>
    <message>
        <source>Delete the key of %1 at this frame</source>
        <translation>このフレームの %1 のキーを削除</translation>
    </message>
    <message>
        <source>Aim the Lens</source>
        <translation>レンズを向ける</translation>
    </message>
    <message>
        <source>Have its animators aim the direction in which the camera looks</source>
        <translation>アニメーターがカメラの見る方向を向けるようにします</translation>
    </message>
    <message>
        <source>Aim the lens of %1</source>
        <translation>%1 のレンズを向ける</translation>
    </message>
    <message>
        <source>%1 aims its %2, but the camera looks along its %3.</source>
        <translation>%1 は %2 を向けますが、カメラは %3 の方向を見ています。</translation>
    </message>
    <message>
        <source>Read a node or a joint</source>
        <translation>ノードやジョイントを読む</translation>
    </message>
    <message>
        <source>Joint %1</source>
        <translation>ジョイント %1</translation>
    </message>
    <message>
        <source>the formula uses &quot;%1&quot;, so take that out of it first</source>
        <translation>数式が &quot;%1&quot; を使っています。先に数式から取り除いてください</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>点を追加</translation>
    </message>
    <message>
        <source>Add a point to a path</source>
        <translation>パスに点を追加</translation>
    </message>
    <message>
        <source>Click its curve</source>
        <translation>曲線をクリック</translation>
    </message>
    <message>
        <source>What carries %1 from this frame</source>
        <translation>このフレームから %1 を運ぶノード</translation>
    </message>
    <message>
        <source>From This Frame, Ride &amp;With…</source>
        <translation>このフレームから一緒に動かす(&amp;W)…</translation>
    </message>
    <message>
        <source>Hand the selection over to another node, or to the world, with no jump</source>
        <translation>選択ノードを、位置を飛ばさずに別のノードやワールドへ受け渡します</translation>
    </message>
    <message>
        <source>Baking to keys…</source>
        <translation>キーにベイクしています…</translation>
    </message>
    <message>
        <source>The scene has changed meanwhile, so nothing was baked.</source>
        <translation>その間にシーンが変更されたため、何もベイクされませんでした。</translation>
    </message>
    <message>
        <source>Bake to Keys…</source>
        <translation>キーにベイク…</translation>
    </message>
    <message>
        <source>Turn the selection&apos;s motion over the timeline into keys, within a tolerance</source>
        <translation>タイムライン全体での選択ノードの動きを、許容差内でキーに変換します</translation>
    </message>
    <message>
        <source>P&amp;oints</source>
        <translation>点(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Next Point</source>
        <translation>次の点(&amp;N)</translation>
    </message>
    <message>
        <source>Put the handles on the next point of the path, or the next position key</source>
        <translation>パスの次の点、または次の位置キーにハンドルを移します</translation>
    </message>
    <message>
        <source>&amp;Previous Point</source>
        <translation>前の点(&amp;P)</translation>
    </message>
    <message>
        <source>Put the handles on the point or the position key before</source>
        <translation>前の点または位置キーにハンドルを移します</translation>
    </message>
    <message>
        <source>&amp;Add a Point</source>
        <translation>点を追加(&amp;A)</translation>
    </message>
    <message>
        <source>Add a point to the path, after the chosen one or else at its end</source>
        <translation>選んだ点の後、またはパスの末尾に点を追加します</translation>
    </message>
    <message>
        <source>&amp;Remove the Point</source>
        <translation>点を削除(&amp;R)</translation>
    </message>
    <message>
        <source>Remove the chosen point or position key</source>
        <translation>選んだ点または位置キーを削除します</translation>
    </message>
    <message>
        <source>C&amp;urve Editor</source>
        <translation>カーブエディター(&amp;U)</translation>
    </message>
    <message>
        <source>Show the selection&apos;s keys as curves, under the panes</source>
        <translation>選択ノードのキーを、ペインの下にカーブで表示します</translation>
    </message>
    <message>
        <source>Move keys</source>
        <translation>キーの移動</translation>
    </message>
    <message>
        <source>Turn a tangent</source>
        <translation>接線の変更</translation>
    </message>
    <message>
        <source>Stretch keys</source>
        <translation>キーの伸縮</translation>
    </message>
    <message>
        <source>lower limit %1</source>
        <translation>下限 %1</translation>
    </message>
    <message>
        <source>upper limit %1</source>
        <translation>上限 %1</translation>
    </message>
    <message>
        <source>Select a node, to see the curves of its keys.</source>
        <translation>ノードを選択すると、キーのカーブが表示されます。</translation>
    </message>
    <message>
        <source>No keys yet. Press I to set one at this frame.</source>
        <translation>キーがまだありません。I を押すとこのフレームにキーを打ちます。</translation>
    </message>
    <message>
        <source>Hold the value until the next key</source>
        <translation>次のキーまで値を保ちます</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>リニア</translation>
    </message>
    <message>
        <source>Go to the next key at a steady rate</source>
        <translation>次のキーまで一定の割合で変化します</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>イーズ</translation>
    </message>
    <message>
        <source>Start from rest, and come to rest at the next key</source>
        <translation>静止から動き始め、次のキーで静止します</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>Flow through the keys, with no stutter and no overshoot</source>
        <translation>引っかかりも行き過ぎもなく、キーを滑らかに通ります</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>3次</translation>
    </message>
    <message>
        <source>Follow the tangents, as they are dragged</source>
        <translation>ドラッグした接線に従います</translation>
    </message>
    <message>
        <source>Set the easing</source>
        <translation>イージングの設定</translation>
    </message>
    <message>
        <source>The joint to key</source>
        <translation>キーを打つジョイント</translation>
    </message>
    <message>
        <source>&amp;Key the Selection</source>
        <translation>選択ノードにキーを打つ(&amp;K)</translation>
    </message>
    <message>
        <source>Key its joints at this frame or, if it has none, its position, rotation and scale</source>
        <translation>このフレームでジョイントにキーを打ちます。ジョイントがなければ位置・回転・スケールに打ちます</translation>
    </message>
    <message>
        <source>Key All the Robot&apos;s &amp;Joints</source>
        <translation>ロボットの全ジョイントにキーを打つ(&amp;J)</translation>
    </message>
    <message>
        <source>Key every joint of the selected robot at this frame, or with no selection of the scene</source>
        <translation>このフレームで、選択したロボットの全ジョイントにキーを打ちます。選択がなければシーン全体に打ちます</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>Key &amp;One Joint…</source>
        <translation>1つのジョイントにキーを打つ(&amp;O)…</translation>
    </message>
    <message>
        <source>Choose a joint to key at this frame</source>
        <translation>このフレームでキーを打つジョイントを選びます</translation>
    </message>
    <message>
        <source>The selection has no key at this frame.</source>
        <translation>選択ノードには、このフレームのキーがありません。</translation>
    </message>
    <message>
        <source>Quaternions go the short way, so a turn of over 180° between two keys has changed.</source>
        <translation>クォータニオンは近い方へ回るため、キーの間の 180° を超える回転は変わりました。</translation>
    </message>
    <message>
        <source>Rotate by &amp;Angles</source>
        <translation>角度で回転(&amp;A)</translation>
    </message>
    <message>
        <source>Make the selection&apos;s rotation keys three angles, each with a curve of its own</source>
        <translation>選択ノードの回転キーを、それぞれカーブを持つ3つの角度にします</translation>
    </message>
    <message>
        <source>Rotate by &amp;Quaternions (Slerp)</source>
        <translation>クォータニオン (Slerp) で回転(&amp;Q)</translation>
    </message>
    <message>
        <source>Make the selection&apos;s rotation keys quaternions, which turn the short way about one axis</source>
        <translation>選択ノードの回転キーを、1本の軸まわりに近い方へ回るクォータニオンにします</translation>
    </message>
    <message>
        <source>Lengthen the timeline</source>
        <translation>タイムラインの延長</translation>
    </message>
    <message>
        <source>&amp;Lengthen the Timeline to the Keys</source>
        <translation>タイムラインをキーまで延長(&amp;L)</translation>
    </message>
    <message>
        <source>End the timeline at the selection&apos;s last key</source>
        <translation>選択ノードの最後のキーをタイムラインの終わりにします</translation>
    </message>
    <message>
        <source>Delete removes the point. Escape goes back to the node.</source>
        <translation>Delete で点を削除します。Escape でノードに戻ります。</translation>
    </message>
    <message>
        <source>Drag a point. To add one, click the curve or a +.</source>
        <translation>点をドラッグします。追加するには曲線か + をクリックします。</translation>
    </message>
    <message>
        <source>Delete removes the key. Escape goes back to the node.</source>
        <translation>Delete でキーを削除します。Escape でノードに戻ります。</translation>
    </message>
    <message>
        <source>Drag a key to move it.</source>
        <translation>キーをドラッグして移動します。</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>点の追加</translation>
    </message>
    <message>
        <source>The point cannot be placed from here: a node above has a zero scale.</source>
        <translation>上位のノードのスケールが 0 のため、ここからは点を置けません。</translation>
    </message>
    <message>
        <source>Add a Point Here</source>
        <translation>ここに点を追加</translation>
    </message>
    <message>
        <source>Add a point to the path</source>
        <translation>パスに点を追加します</translation>
    </message>
    <message>
        <source>at its limit</source>
        <translation>可動限界</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>リーチ</translation>
    </message>
    <message>
        <source>Make a target that the selected foot, hand or tool goes to, by the joints above it</source>
        <translation>選択した足・手・ツールが、上位のジョイントを使って追うターゲットを作ります</translation>
    </message>
    <message>
        <source>Aim by Joints</source>
        <translation>ジョイントで照準</translation>
    </message>
    <message>
        <source>Make a target that the selected barrel or head aims at, within its yaw and pitch limits</source>
        <translation>選択した砲身や頭が、ヨーとピッチの範囲内で狙うターゲットを作ります</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2。</translation>
    </message>
    <message>
        <source>Its path turns it. Change &quot;Faces with&quot; on the path&apos;s card, or turn its shapes.</source>
        <translation>向きはパスが決めています。パスのカードの「前方の軸」を変えるか、形状を回転してください。</translation>
    </message>
    <message>
        <source>Write names in place of the values that move, and multiply a short product out.</source>
        <translation>動く値を名前で書き、短い積は展開します。</translation>
    </message>
    <message>
        <source>Multiplied out, it would be too long to read.</source>
        <translation>展開すると長くなりすぎます。</translation>
    </message>
    <message>
        <source>Draw every step of the lesson, as numbered pictures.</source>
        <translation>レッスンのすべてのステップを、番号付きの画像として描きます。</translation>
    </message>
    <message>
        <source>Put the step&apos;s name and caption above the panes.</source>
        <translation>ステップの名前とキャプションをペインの上に入れます。</translation>
    </message>
    <message>
        <source>Put the plots under the panes.</source>
        <translation>プロットをペインの下に入れます。</translation>
    </message>
    <message>
        <source>Put the time and the frame at the bottom.</source>
        <translation>時間とフレームを下端に入れます。</translation>
    </message>
    <message>
        <source>--steps writes pictures, so name them with -o OUT.png</source>
        <translation>--steps は画像を書き出すので、-o OUT.png で名前を指定してください</translation>
    </message>
    <message>
        <source>--caption needs --step or --steps</source>
        <translation>--caption には --step か --steps が必要です</translation>
    </message>
    <message>
        <source>A factor of &quot;%1&quot; has no inverse.</source>
        <translation>「%1」の因子に逆行列がありません。</translation>
    </message>
    <message>
        <source>A product is written in symbols only up to %1 factors.</source>
        <translation>記号で書ける積は、因子 %1 個までです。</translation>
    </message>
    <message>
        <source>the kind &quot;%1&quot; needs format version %2: write &quot;orrery&quot;: %2</source>
        <translation>種類 &quot;%1&quot; にはフォーマットのバージョン %2 が必要です。&quot;orrery&quot;: %2 と書いてください</translation>
    </message>
    <message>
        <source>the page plays only the clip &quot;%1&quot;, unless a step chooses another</source>
        <translation>ステップで別のものを選ばない限り、ページはクリップ「%1」だけを再生します</translation>
    </message>
    <message>
        <source>what is solved or stepped has to be baked, and baked nodes times frames is at most 2 million. Shorten the timeline</source>
        <translation>解くものやステップ計算するものはベイクが必要で、ベイクするノード数とフレーム数の積は 200 万までです。タイムラインを短くしてください</translation>
    </message>
    <message>
        <source>what is solved or stepped is baked over the timeline, once for each step: %1</source>
        <translation>解くものやステップ計算するものは、レッスンのステップごとにタイムライン全体でベイクされます: %1</translation>
    </message>
    <message>
        <source>its goal depends on baked motion, which no slider on the page can change</source>
        <translation>ゴールがベイクした動きに依存しており、ページのスライダーでは変えられません</translation>
    </message>
    <message>
        <source>this build of Orrery has no web export, since it was made without its npm packages. Build it with scripts/run</source>
        <translation>この Orrery は npm パッケージなしでビルドされたため、ウェブへの書き出しがありません。scripts/run でビルドしてください</translation>
    </message>
    <message>
        <source>a web page has at most %1 nodes</source>
        <translation>ウェブページのノードは %1 個までです</translation>
    </message>
    <message>
        <source>the live value %1 %2</source>
        <translation>ライブの値 %1: %2</translation>
    </message>
    <message>
        <source>%1 from the ghost</source>
        <translation>ゴーストまで %1</translation>
    </message>
    <message>
        <source>turned %1° away</source>
        <translation>向きの差 %1°</translation>
    </message>
    <message>
        <source>off by %1</source>
        <translation>あと %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>its greatest value must be above its least, within the field&apos;s own limits</source>
        <translation>最大値は、フィールド自体の範囲内で最小値より大きくしてください</translation>
    </message>
    <message>
        <source>its node #%1 is gone</source>
        <translation>ノード #%1 がありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no number &quot;%2&quot; there that is on and has no keys</source>
        <translation>「%1」のその場所には、有効でキーのない数値 &quot;%2&quot; がありません</translation>
    </message>
    <message>
        <source>two of its inputs and sliders are called &quot;%1&quot;</source>
        <translation>入力とスライダーに「%1」という名前が 2 つあります</translation>
    </message>
    <message>
        <source>slider %1 is left out: %2</source>
        <translation>スライダー %1 は省かれます: %2</translation>
    </message>
    <message>
        <source>what &quot;%1&quot; stands for is not in the scene</source>
        <translation>「%1」が指すものがシーンにありません</translation>
    </message>
    <message>
        <source>the goal&apos;s formula %1</source>
        <translation>ゴールの式: %1</translation>
    </message>
    <message>
        <source>a node of its goal is gone</source>
        <translation>ゴールのノードがありません</translation>
    </message>
    <message>
        <source>its goal is met before anything is moved</source>
        <translation>何も動かさないうちにゴールが達成されています</translation>
    </message>
    <message>
        <source>it has a goal, but no slider to reach it with</source>
        <translation>ゴールはありますが、そこへ動かすスライダーがありません</translation>
    </message>
    <message>
        <source>no setting of its sliders was found that meets its goal</source>
        <translation>ゴールを達成するスライダーの値が見つかりませんでした</translation>
    </message>
    <message>
        <source>no setting of its sliders was found that meets its goal. The nearest is %1</source>
        <translation>ゴールを達成するスライダーの値が見つかりませんでした。最も近いとき: %1</translation>
    </message>
    <message>
        <source>a node that it shows beside the panes is gone</source>
        <translation>ペインの横に表示するノードがありません</translation>
    </message>
    <message>
        <source>step %1 &quot;%2&quot;</source>
        <translation>ステップ %1「%2」</translation>
    </message>
    <message>
        <source>Angular speed of %1 in %2 (degrees/s)</source>
        <translation>%2 における %1 の角速度 (度/秒)</translation>
    </message>
    <message>
        <source>Angular speed of %1 in %2 (radians/s)</source>
        <translation>%2 における %1 の角速度 (ラジアン/秒)</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>The identity</source>
        <translation>単位行列</translation>
    </message>
    <message>
        <source>no inverse</source>
        <translation>逆行列なし</translation>
    </message>
    <message>
        <source>behind the camera</source>
        <translation>カメラの後方</translation>
    </message>
    <message>
        <source>&amp;Examples…</source>
        <translation>サンプル(&amp;E)…</translation>
    </message>
    <message>
        <source>Choose from a gallery of scenes with lessons</source>
        <translation>レッスン付きのシーンをギャラリーから選びます</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>ステップの追加</translation>
    </message>
    <message>
        <source>Move the step</source>
        <translation>ステップの移動</translation>
    </message>
    <message>
        <source>Delete the step</source>
        <translation>ステップの削除</translation>
    </message>
    <message>
        <source>&amp;Start the Lesson</source>
        <translation>レッスンを開始(&amp;S)</translation>
    </message>
    <message>
        <source>Present it from its first step</source>
        <translation>最初のステップから発表します</translation>
    </message>
    <message>
        <source>&amp;Previous Step</source>
        <translation>前のステップ(&amp;P)</translation>
    </message>
    <message>
        <source>Show the step before</source>
        <translation>前のステップを表示します</translation>
    </message>
    <message>
        <source>&amp;Next Step</source>
        <translation>次のステップ(&amp;N)</translation>
    </message>
    <message>
        <source>Start the lesson, or show its next step</source>
        <translation>レッスンを開始するか、次のステップを表示します</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>やり直す(&amp;T)</translation>
    </message>
    <message>
        <source>Put everything back as this step began</source>
        <translation>すべてをこのステップの最初の状態に戻します</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>Show only the panes and the lesson, in larger letters, or go back</source>
        <translation>ペインとレッスンだけを大きな文字で表示します。もう一度で戻ります</translation>
    </message>
    <message>
        <source>&amp;Leave the Lesson</source>
        <translation>レッスンを終了(&amp;L)</translation>
    </message>
    <message>
        <source>Go back to the scene and the view as they were</source>
        <translation>元のシーンと表示に戻ります</translation>
    </message>
    <message>
        <source>&amp;Add a Step</source>
        <translation>ステップを追加(&amp;A)</translation>
    </message>
    <message>
        <source>Make a step of the present frame, panes and overlays, and edit it</source>
        <translation>現在のフレーム、ペイン、オーバーレイからステップを作り、編集します</translation>
    </message>
    <message>
        <source>&amp;Edit the Step</source>
        <translation>ステップを編集(&amp;E)</translation>
    </message>
    <message>
        <source>Change its words, values, view, sliders and goal</source>
        <translation>文章、値、ビュー、スライダー、ゴールを変更します</translation>
    </message>
    <message>
        <source>Present the Step</source>
        <translation>ステップを発表</translation>
    </message>
    <message>
        <source>Try this step as a student would</source>
        <translation>このステップを生徒と同じように試します</translation>
    </message>
    <message>
        <source>&amp;Reset the Step&apos;s Values</source>
        <translation>ステップの値をリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Let this step show the scene&apos;s own values</source>
        <translation>このステップでシーン本来の値を表示します</translation>
    </message>
    <message>
        <source>Reset the step&apos;s values</source>
        <translation>ステップの値のリセット</translation>
    </message>
    <message>
        <source>Move the Step Earlier</source>
        <translation>ステップを前へ移動</translation>
    </message>
    <message>
        <source>Swap it with the step before</source>
        <translation>前のステップと入れ替えます</translation>
    </message>
    <message>
        <source>Move the Step Later</source>
        <translation>ステップを後ろへ移動</translation>
    </message>
    <message>
        <source>Swap it with the step after</source>
        <translation>次のステップと入れ替えます</translation>
    </message>
    <message>
        <source>&amp;Delete the Step</source>
        <translation>ステップを削除(&amp;D)</translation>
    </message>
    <message>
        <source>Take this step out of the lesson</source>
        <translation>このステップをレッスンから削除します</translation>
    </message>
    <message>
        <source>%1 s, frame %2</source>
        <translation>%1 秒、フレーム %2</translation>
    </message>
    <message>
        <source>there is no lesson, and so no steps to draw</source>
        <translation>レッスンがないため、描くステップがありません</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>ゴール</translation>
    </message>
    <message>
        <source>time (s)</source>
        <translation>時間 (秒)</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>controls that would feed baked motion, or stretch what a path turns, are left off the page: %1</source>
        <translation>ベイクした動きに影響する操作と、パスで向きが決まるノードを伸縮する操作は、ページから省かれます: %1</translation>
    </message>
    <message>
        <source>its goal may need a slider that is left off the page</source>
        <translation>ゴールに必要かもしれないスライダーが、ページから省かれます</translation>
    </message>
    <message>
        <source>Print the findings as JSON.</source>
        <translation>見つかった問題を JSON で表示します。</translation>
    </message>
    <message>
        <source>--arg takes NAME=VALUE, not &quot;%1&quot;</source>
        <translation>--arg には「%1」ではなく NAME=VALUE を指定してください</translation>
    </message>
    <message>
        <source>it takes no argument &quot;%1&quot;</source>
        <translation>引数「%1」はありません</translation>
    </message>
    <message>
        <source>Write only this node and its descendants; repeatable.</source>
        <translation>このノードとその子孫だけを書き出します。複数指定できます。</translation>
    </message>
    <message>
        <source>The older file.</source>
        <translation>古いほうのファイル。</translation>
    </message>
    <message>
        <source>The newer file.</source>
        <translation>新しいほうのファイル。</translation>
    </message>
    <message>
        <source>Print the changes as JSON.</source>
        <translation>変更を JSON で表示します。</translation>
    </message>
    <message>
        <source>The least length, or angle in radians, that counts (default: 1e-9, or 1e-5 with glTF).</source>
        <translation>違いとみなす最小の長さ、またはラジアンの角度 (既定: 1e-9、glTF では 1e-5)。</translation>
    </message>
    <message>
        <source>--tolerance takes a number from 0, not &quot;%1&quot;</source>
        <translation>--tolerance には「%1」ではなく 0 以上の数を指定してください</translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>違いはありません。</translation>
    </message>
    <message>
        <source>An argument of a xacro file; repeatable.</source>
        <translation>xacro ファイルの引数。複数指定できます。</translation>
    </message>
    <message>
        <source>Make the exit status 1 if there is a warning or a difference.</source>
        <translation>警告や違いがあれば、終了ステータスを 1 にします。</translation>
    </message>
    <message>
        <source>added under %1</source>
        <translation>%1 の下に追加</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>by %1 and %2°</source>
        <translation>距離 %1、角度 %2°</translation>
    </message>
    <message>
        <source>%1, with another scale or shear</source>
        <translation>%1、スケールかせん断も変更</translation>
    </message>
    <message>
        <source>its parent was %1 and is %2</source>
        <translation>親が %1 から %2 に変更</translation>
    </message>
    <message>
        <source>moved in the world %1</source>
        <translation>ワールドで移動 (%1)</translation>
    </message>
    <message>
        <source>moved in its parent %1</source>
        <translation>親の中で移動 (%1)</translation>
    </message>
    <message>
        <source>carried in the world %1</source>
        <translation>祖先とともにワールドで移動 (%1)</translation>
    </message>
    <message>
        <source>the joint %1 is gone</source>
        <translation>ジョイント %1 がなくなりました</translation>
    </message>
    <message>
        <source>the joint %1 is new</source>
        <translation>ジョイント %1 が加わりました</translation>
    </message>
    <message>
        <source>its axis is flipped</source>
        <translation>軸が反転</translation>
    </message>
    <message>
        <source>its axis is turned by %1°</source>
        <translation>軸が %1° 回転</translation>
    </message>
    <message>
        <source>the joint %1: %2</source>
        <translation>ジョイント %1: %2</translation>
    </message>
    <message>
        <source>it is of another type</source>
        <translation>種類が変更</translation>
    </message>
    <message>
        <source>%1 was %2 and is %3</source>
        <translation>%1が %2 から %3 に変更</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>its lower limit</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>its upper limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>its leader</source>
        <translation>連動元</translation>
    </message>
    <message>
        <source>its multiplier</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>its offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>its value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>it acts at another place</source>
        <translation>働く場所が変更</translation>
    </message>
    <message>
        <source>shapes that URDF lacks are left out. An export writes them as meshes</source>
        <translation>URDF にないシェイプは省かれます。書き出しではメッシュになります</translation>
    </message>
    <message>
        <source>joints with no effort or velocity get 0 for it: %1</source>
        <translation>effort や velocity のないジョイントには 0 を書きます: %1</translation>
    </message>
    <message>
        <source>joints that lack a limit get one of 1000: %1</source>
        <translation>限界のないジョイントには 1000 を書きます: %1</translation>
    </message>
    <message>
        <source>it makes no &lt;link&gt;. If it only defines macros, open the file that calls them</source>
        <translation>&lt;link&gt; が 1 つもできません。マクロを定義するだけのファイルなら、それを呼ぶファイルを開いてください</translation>
    </message>
    <message>
        <source>its xacro is left out: %1</source>
        <translation>xacro の部分は省かれます: %1</translation>
    </message>
    <message>
        <source>a robot has one root, so the scene&apos;s hang from a new link &quot;%1&quot;</source>
        <translation>ロボットのルートは 1 つなので、シーンのルートは新しいリンク「%1」の下に付きます</translation>
    </message>
    <message>
        <source>links must differ in name, so these got a number: %1</source>
        <translation>リンクの名前は重複できないため、次のものには番号を付けました: %1</translation>
    </message>
    <message>
        <source>a link has no scale or shear, so these have theirs in their shapes and their children&apos;s places: %1</source>
        <translation>リンクにはスケールやせん断がないため、次のものではシェイプと子の位置に含めます: %1</translation>
    </message>
    <message>
        <source>a joint under an uneven scale cannot turn as it does here: %1</source>
        <translation>不均等なスケールの下のジョイントは、ここと同じようには回れません: %1</translation>
    </message>
    <message>
        <source>only joints move a robot, so waves, keys and other animators stay as they are at frame 0: %1</source>
        <translation>ロボットはジョイントでしか動かないため、波、キー、その他のアニメーターはフレーム 0 の状態になります: %1</translation>
    </message>
    <message>
        <source>a camera is only a link, without its field of view: %1</source>
        <translation>カメラは視野角のないただのリンクになります: %1</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>ゼロで割っています</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is not defined</source>
        <translation>名前「%1」が定義されていません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>「%1」は数ではありません</translation>
    </message>
    <message>
        <source>%1 has no value for that number</source>
        <translation>その数に対する %1 の値はありません</translation>
    </message>
    <message>
        <source>a value of the type %1 has no &quot;%2&quot;</source>
        <translation>%1 型の値に &quot;%2&quot; はありません</translation>
    </message>
    <message>
        <source>the dictionary has no key %1</source>
        <translation>辞書にキー %1 がありません</translation>
    </message>
    <message>
        <source>a list of length %1 has no item %2</source>
        <translation>長さ %1 のリストに要素 %2 はありません</translation>
    </message>
    <message>
        <source>a step cannot be zero</source>
        <translation>ステップを 0 にはできません</translation>
    </message>
    <message>
        <source>the expression ends too soon</source>
        <translation>式が途中で終わっています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot stand there in an expression</source>
        <translation>式のその位置に &quot;%1&quot; は置けません</translation>
    </message>
    <message>
        <source>an expression is nested more than %1 deep</source>
        <translation>式の入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>an expression has at most %1 characters</source>
        <translation>式は %1 文字までです</translation>
    </message>
    <message>
        <source>a value of the type %1 stands where %2 is needed</source>
        <translation>%2 が必要な所に %1 型の値があります</translation>
    </message>
    <message>
        <source>a function is given too few arguments</source>
        <translation>関数の引数が足りません</translation>
    </message>
    <message>
        <source>the file takes too much work to expand. It may have an endless loop</source>
        <translation>展開の処理が多すぎます。無限ループがあるかもしれません</translation>
    </message>
    <message>
        <source>macros, includes and expressions are nested more than %1 deep. The recursion may be endless</source>
        <translation>マクロ、インクルード、式の入れ子が %1 段を超えています。再帰が終わらないのかもしれません</translation>
    </message>
    <message>
        <source>a whole number is too large</source>
        <translation>整数が大きすぎます</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>場所: %1</translation>
    </message>
    <message>
        <source>included at %1</source>
        <translation>インクルード元: %1</translation>
    </message>
    <message>
        <source>in the macro &quot;%1&quot;, called at %2</source>
        <translation>マクロ「%1」の中 (呼び出し元: %2)</translation>
    </message>
    <message>
        <source>the block &quot;%1&quot; is not defined</source>
        <translation>ブロック「%1」が定義されていません</translation>
    </message>
    <message>
        <source>the macro &quot;%1&quot; is not defined</source>
        <translation>マクロ「%1」が定義されていません</translation>
    </message>
    <message>
        <source>the macro has no parameter &quot;%1&quot;</source>
        <translation>マクロにパラメーター「%1」はありません</translation>
    </message>
    <message>
        <source>the macro needs its parameter &quot;%1&quot;</source>
        <translation>マクロにはパラメーター「%1」が必要です</translation>
    </message>
    <message>
        <source>the macro has no use for the block &lt;%1&gt;</source>
        <translation>マクロはブロック &lt;%1&gt; を使いません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false</source>
        <translation>「%1」は true でも false でもありません</translation>
    </message>
    <message>
        <source>the environment variable %1 is not set</source>
        <translation>環境変数 %1 が設定されていません</translation>
    </message>
    <message>
        <source>a bracket is not closed in &quot;%1&quot;</source>
        <translation>「%1」の括弧が閉じていません</translation>
    </message>
    <message>
        <source>in the expression %1</source>
        <translation>式: %1</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; is defined by itself</source>
        <translation>プロパティ「%1」が自分自身で定義されています</translation>
    </message>
    <message>
        <source>$(%1) is not one of xacro&apos;s substitutions</source>
        <translation>$(%1) は xacro の置換ではありません</translation>
    </message>
    <message>
        <source>the argument &quot;%1&quot; has no value. Give it one, as with --arg %1=VALUE</source>
        <translation>引数「%1」に値がありません。--arg %1=VALUE などで指定してください</translation>
    </message>
    <message>
        <source>the package &quot;%1&quot; was not found. Put it beside this one, or name its folder in ROS_PACKAGE_PATH</source>
        <translation>パッケージ「%1」が見つかりません。このパッケージの隣に置くか、そのフォルダーを ROS_PACKAGE_PATH に指定してください</translation>
    </message>
    <message>
        <source>an included file has at most 50 MB</source>
        <translation>インクルードするファイルは 50 MB までです</translation>
    </message>
    <message>
        <source>the tag %1 is not a unit of xacro&apos;s</source>
        <translation>タグ %1 は xacro の単位ではありません</translation>
    </message>
    <message>
        <source>not valid YAML: %1</source>
        <translation>正しい YAML ではありません: %1</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1 kg</translation>
    </message>
    <message>
        <source>No mass</source>
        <translation>質量なし</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>重心</translation>
    </message>
    <message>
        <source>it has %1 cells, where the table has %2 columns</source>
        <translation>表の列は %2 個ですが、セルが %1 個あります</translation>
    </message>
    <message>
        <source>A table has at most %1 lines.</source>
        <translation>表は %1 行までです。</translation>
    </message>
    <message>
        <source>Type or paste a row for each joint.</source>
        <translation>ジョイントごとに 1 行、入力するか貼り付けてください。</translation>
    </message>
    <message>
        <source>The last row or the last column of a 4x4 matrix must be 0, 0, 0, 1.</source>
        <translation>4x4 行列の最後の行か列は 0, 0, 0, 1 でなければなりません。</translation>
    </message>
    <message>
        <source>It has %1 numbers. A position has 3, a quaternion 4, the two together 7, a position with angles 6, and a matrix 9, 12 or 16.</source>
        <translation>数が %1 個あります。位置は 3 個、クォータニオンは 4 個、両方なら 7 個、位置と角度なら 6 個、行列は 9、12、16 個です。</translation>
    </message>
    <message>
        <source>An origin&apos;s xyz and rpy must each be three numbers.</source>
        <translation>origin の xyz と rpy は、それぞれ 3 つの数にしてください。</translation>
    </message>
    <message>
        <source>A quaternion has the length 1, and these four numbers have %1.</source>
        <translation>クォータニオンの長さは 1 ですが、この 4 つの数の長さは %1 です。</translation>
    </message>
    <message>
        <source>The matrix has no inverse, so it is no pose.</source>
        <translation>この行列には逆行列がないため、姿勢ではありません。</translation>
    </message>
    <message>
        <source>roll, pitch and yaw</source>
        <translation>ロール、ピッチ、ヨー</translation>
    </message>
    <message>
        <source>a quaternion</source>
        <translation>クォータニオン</translation>
    </message>
    <message>
        <source>a rotation matrix</source>
        <translation>回転行列</translation>
    </message>
    <message>
        <source>a URDF origin</source>
        <translation>URDF の origin</translation>
    </message>
    <message>
        <source>a position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>a position and %1</source>
        <translation>位置と%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands in for &quot;%2&quot;, so give only one of them</source>
        <translation>&quot;%1&quot; は &quot;%2&quot; の代わりなので、どちらか一方だけにしてください</translation>
    </message>
    <message>
        <source>&quot;quaternion&quot; must be four numbers, [x, y, z, w], and not all zero</source>
        <translation>&quot;quaternion&quot; は、すべてが 0 ではない 4 つの数 [x, y, z, w] にしてください</translation>
    </message>
    <message>
        <source>&quot;matrix&quot; must be four rows of four numbers, and the last row [0, 0, 0, 1]</source>
        <translation>&quot;matrix&quot; は 4 つの数の 4 行で、最後の行を [0, 0, 0, 1] にしてください</translation>
    </message>
    <message>
        <source>Select a node first.</source>
        <translation>先にノードを選択してください。</translation>
    </message>
    <message>
        <source>Copied %1 in its parent, %2.</source>
        <translation>親 %2 における %1 をコピーしました。</translation>
    </message>
    <message>
        <source>Copied %1 in its parent, %2, without its scale and shear.</source>
        <translation>親 %2 における %1 を、スケールとせん断を除いてコピーしました。</translation>
    </message>
    <message>
        <source>Quaternion as x, y, z, w</source>
        <translation>クォータニオン (x, y, z, w)</translation>
    </message>
    <message>
        <source>Quaternion as w, x, y, z</source>
        <translation>クォータニオン (w, x, y, z)</translation>
    </message>
    <message>
        <source>Pose as %1</source>
        <translation>姿勢を %1 で</translation>
    </message>
    <message>
        <source>Copy it in the node&apos;s parent, before its own joint</source>
        <translation>ノード自身のジョイントが動く前の、親における姿勢をコピーします</translation>
    </message>
    <message>
        <source>Copy a command that publishes it in the node&apos;s parent</source>
        <translation>親における姿勢を配信するコマンドをコピーします</translation>
    </message>
    <message>
        <source>From a Focal Length…</source>
        <translation>焦点距離から…</translation>
    </message>
    <message>
        <source>Work out the field of view from a focal length and the image&apos;s height</source>
        <translation>焦点距離と画像の高さから視野角を求めます</translation>
    </message>
    <message>
        <source>Field of View</source>
        <translation>視野角</translation>
    </message>
    <message>
        <source>Set the field of view of %1</source>
        <translation>%1 の視野角を設定</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>%1 を回転</translation>
    </message>
    <message>
        <source>A quaternion is four numbers, and not all zero.</source>
        <translation>クォータニオンは、すべてが 0 ではない 4 つの数です。</translation>
    </message>
    <message>
        <source>Add the clipboard&apos;s nodes beside the selected one, or give that the clipboard&apos;s pose</source>
        <translation>クリップボードのノードを選択したノードの隣に追加するか、クリップボードの姿勢をそのノードに与えます</translation>
    </message>
    <message>
        <source>Robot Ar&amp;guments…</source>
        <translation>ロボットの引数(&amp;G)…</translation>
    </message>
    <message>
        <source>Load the xacro file again with other arguments</source>
        <translation>別の引数で xacro ファイルを読み直します</translation>
    </message>
    <message>
        <source>&amp;Compare With…</source>
        <translation>比較(&amp;C)…</translation>
    </message>
    <message>
        <source>Show another version as a ghost, and list what differs</source>
        <translation>別の版をゴーストで表示し、違いを一覧にします</translation>
    </message>
    <message>
        <source>Write the scene as a web page, a URDF robot, glTF or code</source>
        <translation>シーンをウェブページ、URDF ロボット、glTF、コードとして書き出します</translation>
    </message>
    <message>
        <source>Export the Selec&amp;tion…</source>
        <translation>選択部分を書き出し(&amp;T)…</translation>
    </message>
    <message>
        <source>Write only the selected nodes and their descendants</source>
        <translation>選択したノードとその子孫だけを書き出します</translation>
    </message>
    <message>
        <source>Read as %1: %2 in the frame of %3.</source>
        <translation>%1として読みました: %3 の座標系における %2。</translation>
    </message>
    <message>
        <source>Position (%1)</source>
        <translation>位置 (%1)</translation>
    </message>
    <message>
        <source>Its position stays.</source>
        <translation>位置は変わりません。</translation>
    </message>
    <message>
        <source>Its rotation stays.</source>
        <translation>回転は変わりません。</translation>
    </message>
    <message>
        <source>Roll, pitch and yaw (%1)°</source>
        <translation>ロール、ピッチ、ヨー (%1)°</translation>
    </message>
    <message>
        <source>It is no rotation: it also scales, shears or mirrors.</source>
        <translation>これは回転だけではなく、スケール、せん断、鏡映も含みます。</translation>
    </message>
    <message>
        <source>Arm from a DH Table</source>
        <translation>DH 表からアームを作成</translation>
    </message>
    <message>
        <source>Add an arm</source>
        <translation>アームを追加</translation>
    </message>
    <message>
        <source>A row for each joint, under a heading with the columns in any order. Write q in d for a joint that slides, and q + 90 for an offset.</source>
        <translation>見出しの下に、ジョイントごとに 1 行を書きます。列の順序は自由です。直動ジョイントは d に q と書き、オフセットは q + 90 のように書きます。</translation>
    </message>
    <message>
        <source>Paste a Pose</source>
        <translation>姿勢の貼り付け</translation>
    </message>
    <message>
        <source>Paste the pose of %1</source>
        <translation>%1 の姿勢を貼り付け</translation>
    </message>
    <message>
        <source>A quaternion, a matrix, YAML, the output of tf2_echo, or a URDF origin.</source>
        <translation>クォータニオン、行列、YAML、tf2_echo の出力、URDF の origin を使えます。</translation>
    </message>
    <message>
        <source>Paste a P&amp;ose…</source>
        <translation>姿勢を貼り付け(&amp;O)…</translation>
    </message>
    <message>
        <source>Place the selected node by a matrix, a quaternion or an origin</source>
        <translation>行列、クォータニオン、origin で、選択したノードを配置します</translation>
    </message>
    <message>
        <source>Copy as URD&amp;F</source>
        <translation>URDF としてコピー(&amp;F)</translation>
    </message>
    <message>
        <source>Copy the selection&apos;s links and joints, to paste into a robot&apos;s file</source>
        <translation>ロボットのファイルに貼り付けられるよう、選択したリンクとジョイントをコピーします</translation>
    </message>
    <message>
        <source>Optical Frame</source>
        <translation>光学座標系</translation>
    </message>
    <message>
        <source>Add a camera with z ahead and y down, under the selected camera or under a link whose x points ahead</source>
        <translation>選択したカメラか x が前向きのリンクの下に、z が前で y が下のカメラを追加します</translation>
    </message>
    <message>
        <source>Arm from a DH Table…</source>
        <translation>DH 表からアーム…</translation>
    </message>
    <message>
        <source>Build an arm from its Denavit-Hartenberg parameters</source>
        <translation>Denavit-Hartenberg パラメーターからアームを作ります</translation>
    </message>
    <message>
        <source>Robot Arguments</source>
        <translation>ロボットの引数</translation>
    </message>
    <message>
        <source>needs a value</source>
        <translation>値が必要です</translation>
    </message>
    <message>
        <source>An empty field keeps the file&apos;s own default.</source>
        <translation>空のフィールドには、ファイル自身の既定値が使われます。</translation>
    </message>
    <message>
        <source>transmissions or controllers name joints that the robot lacks: %1</source>
        <translation>トランスミッションやコントローラーが、ロボットにないジョイントを指しています: %1</translation>
    </message>
    <message>
        <source>joints must differ in name, so those of these got a number: %1</source>
        <translation>ジョイントの名前は重複できないため、次のノードのものには番号を付けました: %1</translation>
    </message>
    <message>
        <source>a mass with no inertia is written as a point: %1</source>
        <translation>慣性のない質量は質点として書き出します: %1</translation>
    </message>
    <message>
        <source>a skin or a part of a glTF file is written as a plain STL, at rest and without its materials: %1</source>
        <translation>スキンや glTF ファイルの一部は、マテリアルのない静止姿勢の STL として書き出します: %1</translation>
    </message>
    <message>
        <source>a function is given an argument that Orrery does not support</source>
        <translation>Orrery が対応していない引数が関数に渡されています</translation>
    </message>
    <message>
        <source>the package &quot;%1&quot; was not found, so its folder is written as package://%1</source>
        <translation>パッケージ「%1」が見つからないため、そのフォルダーは package://%1 と書きます</translation>
    </message>
    <message>
        <source>both d and theta have a name. Give the one that stays as a number</source>
        <translation>d と theta の両方が名前です。動かないほうは数で指定してください</translation>
    </message>
    <message>
        <source>Some of its numbers have no name, or the same one. Give the position as x, y and z, and the rotation as qx, qy, qz and qw, or as roll, pitch and yaw.</source>
        <translation>名前のない数か、同じ名前の数があります。位置は x、y、z で、回転は qx、qy、qz、qw か roll、pitch、yaw で指定してください。</translation>
    </message>
    <message>
        <source>a rotation vector</source>
        <translation>回転ベクトル</translation>
    </message>
    <message>
        <source>Copied %1 in the frame of %2.</source>
        <translation>%2 の座標系における %1 をコピーしました。</translation>
    </message>
    <message>
        <source>The text names the frame &quot;%1&quot;, which the scene lacks.</source>
        <translation>テキストにある座標系「%1」は、シーンにありません。</translation>
    </message>
    <message>
        <source>Joints that turn: %1. Joints that slide: %2.</source>
        <translation>回転ジョイント: %1。直動ジョイント: %2。</translation>
    </message>
    <message>
        <source>Alpha is only a few degrees. Is it in radians?</source>
        <translation>alpha が数度しかありません。ラジアンではありませんか?</translation>
    </message>
    <message>
        <source>%1: %2 s; frames: %3; joints: %4; findings: %5
</source>
        <translation>%1: %2 秒、座標系: %3、ジョイント: %4、指摘: %5
</translation>
    </message>
    <message>
        <source>a chunk is left out, because its compression &quot;%1&quot; is not zstd, lz4 or bz2</source>
        <translation>圧縮形式 &quot;%1&quot; が zstd、lz4、bz2 のどれでもないため、チャンクを省きます</translation>
    </message>
    <message>
        <source>a chunk or a message is left out, because it is larger than the limit of %1 MB</source>
        <translation>上限の %1 MB を超えるため、チャンクまたはメッセージを省きます</translation>
    </message>
    <message>
        <source>at byte %1, %2</source>
        <translation>%1 バイト目: %2</translation>
    </message>
    <message>
        <source>the file is cut off, or a length is wrong. It is read as far as it goes</source>
        <translation>ファイルが途中で切れているか、長さが誤っています。読めるところまで読みます</translation>
    </message>
    <message>
        <source>a chunk or a record is damaged, and some or all of its messages are left out</source>
        <translation>チャンクまたはレコードが壊れているため、そのメッセージの一部または全部を省きます</translation>
    </message>
    <message>
        <source>it does not begin as an MCAP file does</source>
        <translation>先頭が MCAP ファイルの形式ではありません</translation>
    </message>
    <message>
        <source>it is a folder with no .mcap or .db3 file in it</source>
        <translation>このフォルダーには .mcap ファイルも .db3 ファイルもありません</translation>
    </message>
    <message>
        <source>its files are compressed whole. Unpack them with zstd -d first</source>
        <translation>ファイル全体が圧縮されています。先に zstd -d で展開してください</translation>
    </message>
    <message>
        <source>its robot_description cannot be read: %1</source>
        <translation>robot_description を読めません: %1</translation>
    </message>
    <message>
        <source>it has no transforms, joint states, odometry or stamped poses</source>
        <translation>変換、ジョイントの状態、オドメトリ、時刻付きの姿勢のどれも含まれていません</translation>
    </message>
    <message>
        <source>it does not begin as a ROS 1 bag of version 2.0 does</source>
        <translation>先頭がバージョン 2.0 の ROS 1 bag の形式ではありません</translation>
    </message>
    <message>
        <source>a bag has at most %1 connections</source>
        <translation>bag の接続は最大 %1 個です</translation>
    </message>
    <message>
        <source>it is not a rosbag2 database: %1</source>
        <translation>rosbag2 のデータベースではありません: %1</translation>
    </message>
    <message>
        <source>it was not closed, and the last messages, in its -wal file, are left out</source>
        <translation>正常に閉じられていないため、-wal ファイルにある最後のメッセージを省きます</translation>
    </message>
    <message>
        <source>at message %1, %2</source>
        <translation>メッセージ %1: %2</translation>
    </message>
    <message>
        <source>the database is cut off or damaged. It is read as far as it goes</source>
        <translation>データベースが途中で切れているか、壊れています。読めるところまで読みます</translation>
    </message>
    <message>
        <source>the topic &quot;%1&quot; is left out, because its encoding &quot;%2&quot; is neither cdr nor ros1</source>
        <translation>エンコーディング &quot;%2&quot; が cdr でも ros1 でもないため、トピック &quot;%1&quot; を省きます</translation>
    </message>
    <message>
        <source>a message on &quot;%1&quot; is left out, because it is not plain CDR</source>
        <translation>通常の CDR ではないため、&quot;%1&quot; のメッセージを省きます</translation>
    </message>
    <message>
        <source>a message on &quot;%1&quot; is shorter than its lengths say</source>
        <translation>&quot;%1&quot; のメッセージが、記された長さより短くなっています</translation>
    </message>
    <message>
        <source>no line is a row of numbers with a time in its first column</source>
        <translation>最初の列が時刻である数値の行がありません</translation>
    </message>
    <message>
        <source>the last row is left out: %1</source>
        <translation>最後の行を省きます: %1</translation>
    </message>
    <message>
        <source>a line has more than %1 characters</source>
        <translation>%1 文字を超える行があります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time</source>
        <translation>&quot;%1&quot; は時刻ではありません</translation>
    </message>
    <message>
        <source>the time %1 cannot be in seconds. Give its unit above the first column, as in &quot;time [ms]&quot;, with ms, us or ns</source>
        <translation>時刻 %1 は秒ではありえません。&quot;time [ms]&quot; のように、最初の列の見出しに ms、us、ns のいずれかの単位を書いてください</translation>
    </message>
    <message>
        <source>the line above the first row must name the columns: the time, and then the joints</source>
        <translation>最初のデータ行の上の行に、時刻、ジョイントの順で列の名前が必要です</translation>
    </message>
    <message>
        <source>the row has %1 cells, but the header has %2. With decimal commas, separate the cells by semicolons</source>
        <translation>この行のセルは %1 個ですが、見出しは %2 個です。小数点にコンマを使う場合は、セルをセミコロンで区切ってください</translation>
    </message>
    <message>
        <source>the row has %1 cells, but a pose has 8: stamp x y z qx qy qz qw</source>
        <translation>この行のセルは %1 個ですが、姿勢には 8 個必要です: stamp x y z qx qy qz qw</translation>
    </message>
    <message>
        <source>Usually two nodes publish it, or one was started twice.</source>
        <translation>多くの場合、2 つのノードが配信しているか、同じノードが二重に起動しています。</translation>
    </message>
    <message>
        <source>Usually two computers&apos; clocks differ, or one node is not on simulation time.</source>
        <translation>多くの場合、コンピューター間で時計がずれているか、シミュレーション時刻を使っていないノードがあります。</translation>
    </message>
    <message>
        <source>%1 falls silent for %2 s</source>
        <translation>%1 が %2 秒間途切れます</translation>
    </message>
    <message>
        <source>Usually its node stalled or stopped, or the network dropped it.</source>
        <translation>多くの場合、ノードが停滞または停止したか、ネットワークで失われています。</translation>
    </message>
    <message>
        <source>%1 jumps by %2 in one step</source>
        <translation>%1 が 1 ステップで %2 跳びます</translation>
    </message>
    <message>
        <source>Usually a localiser found itself again, odometry was reset, or a sensor misread.</source>
        <translation>多くの場合、自己位置推定のやり直し、オドメトリのリセット、センサーの誤読が原因です。</translation>
    </message>
    <message>
        <source>%1 has two parents: %2</source>
        <translation>%1 に親が 2 つあります: %2</translation>
    </message>
    <message>
        <source>Usually two nodes publish it, where one should publish an edge higher up.</source>
        <translation>多くの場合、2 つのノードが配信しています。一方はもっと上位のエッジを配信するべきです。</translation>
    </message>
    <message>
        <source>%1 is its own ancestor, through %2</source>
        <translation>%1 は %2 を経て自分自身の祖先になっています</translation>
    </message>
    <message>
        <source>Usually one edge has its parent and its child the wrong way round.</source>
        <translation>多くの場合、どれかのエッジで親と子が逆になっています。</translation>
    </message>
    <message>
        <source>the tree under %1 is not joined to the tree under %2</source>
        <translation>%1 の下のツリーは %2 の下のツリーとつながっていません</translation>
    </message>
    <message>
        <source>Usually /tf_static was not recorded, or a frame&apos;s name is spelt in two ways.</source>
        <translation>多くの場合、/tf_static が記録されていないか、座標系の名前の綴りが 2 通りあります。</translation>
    </message>
    <message>
        <source>%1 repeats a stamp, and only the first sample counts</source>
        <translation>%1 で同じタイムスタンプが繰り返され、最初のサンプルだけが使われます</translation>
    </message>
    <message>
        <source>Usually two nodes publish it, or one publishes faster than its clock ticks.</source>
        <translation>多くの場合、2 つのノードが配信しているか、時計の刻みより速く配信しています。</translation>
    </message>
    <message>
        <source>two streams take turns on %1</source>
        <translation>%1 で 2 つのストリームが交互に現れます</translation>
    </message>
    <message>
        <source>%1 is on both /tf and /tf_static, and only /tf counts</source>
        <translation>%1 は /tf と /tf_static の両方にあり、/tf だけが使われます</translation>
    </message>
    <message>
        <source>the stamps of %1 go back by %2 s</source>
        <translation>%1 のタイムスタンプが %2 秒戻ります</translation>
    </message>
    <message>
        <source>Usually a clock was set, or a simulation or a replay started again.</source>
        <translation>多くの場合、時計が設定し直されたか、シミュレーションや再生が最初からやり直されています。</translation>
    </message>
    <message>
        <source>%1 has a sample with the stamp 0, which is left out</source>
        <translation>%1 にタイムスタンプが 0 のサンプルがあり、これを省きます</translation>
    </message>
    <message>
        <source>Usually its node does not fill in the header.</source>
        <translation>多くの場合、ノードがヘッダーを埋めていません。</translation>
    </message>
    <message>
        <source>%1 runs about %2 s ahead of the others</source>
        <translation>%1 はほかより約 %2 秒進んでいます</translation>
    </message>
    <message>
        <source>%1 runs about %2 s behind the others</source>
        <translation>%1 はほかより約 %2 秒遅れています</translation>
    </message>
    <message>
        <source>the quaternion of %1 has the length %2, not 1</source>
        <translation>%1 のクォータニオンの長さが 1 ではなく %2 です</translation>
    </message>
    <message>
        <source>Usually it was typed by hand, or its w was left at 0.</source>
        <translation>多くの場合、手で入力されたか、w が 0 のままです。</translation>
    </message>
    <message>
        <source>%1 has a sample that is not finite, which is left out</source>
        <translation>%1 に有限でないサンプルがあり、これを省きます</translation>
    </message>
    <message>
        <source>Usually a filter diverged, or something was divided by zero.</source>
        <translation>多くの場合、フィルターの発散かゼロ除算が原因です。</translation>
    </message>
    <message>
        <source>Usually the description&apos;s limits, or the joint&apos;s zero, differ from the real robot&apos;s.</source>
        <translation>多くの場合、記述にある可動範囲かジョイントの原点が実機と異なります。</translation>
    </message>
    <message>
        <source>at %1 s, %2</source>
        <translation>%1 秒: %2</translation>
    </message>
    <message>
        <source>%1 (one of %2 times)</source>
        <translation>%1 (%2 回のうちの 1 回)</translation>
    </message>
    <message>
        <source>%1. The same goes for %2</source>
        <translation>%1。%2 も同様です</translation>
    </message>
    <message>
        <source>a frame or a joint has a name of more than %1 bytes</source>
        <translation>座標系またはジョイントの名前が %1 バイトを超えています</translation>
    </message>
    <message>
        <source>any further damage is not listed</source>
        <translation>これ以降の破損は表示しません</translation>
    </message>
    <message>
        <source>it has more than %1 samples, the limit for a file of its size</source>
        <translation>サンプルが、この大きさのファイルの上限である %1 個を超えています</translation>
    </message>
    <message>
        <source>a recording has at most %1 frames and joints</source>
        <translation>記録の座標系とジョイントは合わせて最大 %1 個です</translation>
    </message>
    <message>
        <source>the robot has no joints of these names: %1</source>
        <translation>ロボットには次の名前のジョイントがありません: %1</translation>
    </message>
    <message>
        <source>the values of %1 look like degrees, but are read as radians. If they are degrees, end the column&apos;s name in [deg]</source>
        <translation>%1 の値は度のように見えますが、ラジアンとして読みます。度であれば、列の名前の末尾に [deg] を付けてください</translation>
    </message>
    <message>
        <source>the time is in column %1, but must be in the first</source>
        <translation>時刻が %1 列目にありますが、最初の列でなければなりません</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; has text, and is left out</source>
        <translation>列 &quot;%1&quot; は文字列を含むため、省きます</translation>
    </message>
    <message>
        <source>Usually its encoder misread, or was set to zero again.</source>
        <translation>多くの場合、エンコーダーの誤読か、原点の再設定が原因です。</translation>
    </message>
    <message>
        <source>%1 has different values on /tf_static, and only the last counts</source>
        <translation>%1 は /tf_static に異なる値があり、最後の値だけが使われます</translation>
    </message>
    <message>
        <source>the joint %1 goes up to %2 past its limit</source>
        <translation>ジョイント %1 が可動範囲を最大 %2 超えます</translation>
    </message>
    <message>
        <source>A recording that drives the nodes and joints of the same names, or NODE=FILE for a TUM trajectory; repeatable.</source>
        <translation>同じ名前のノードとジョイントを動かす記録。TUM の軌跡には NODE=FILE も使えます。複数指定できます。</translation>
    </message>
    <message>
        <source>The moment, on the recording&apos;s own clock.</source>
        <translation>記録自身の時計での時刻。</translation>
    </message>
    <message>
        <source>--stamp takes seconds, such as 1700000000.25, not &quot;%1&quot;</source>
        <translation>--stamp には 1700000000.25 のような秒数を指定します。&quot;%1&quot; は使えません</translation>
    </message>
    <message>
        <source>--stamp needs a recording, and the scene plays none</source>
        <translation>--stamp には記録が必要ですが、シーンは記録を再生していません</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>データなし</translation>
    </message>
    <message>
        <source>Rank instead the edges and joints by their share of the most sudden step within a second.</source>
        <translation>代わりに、前後1秒で最も急な変化への寄与が大きい順に、エッジとジョイントを並べます。</translation>
    </message>
    <message>
        <source>a recorded edge places the node of the joint &quot;%1&quot;, so setting it moves nothing</source>
        <translation>ジョイント &quot;%1&quot; のノードは記録されたエッジで配置されるため、値を設定しても何も動きません</translation>
    </message>
    <message>
        <source>from %1 s, its recorded parent &quot;%2&quot; hangs from it, so it keeps the one that it had</source>
        <translation>%1 秒以降、記録された親 &quot;%2&quot; がこのノードの下にあるため、それまでの親のままになります</translation>
    </message>
    <message>
        <source>Play &quot;%1&quot;</source>
        <translation>&quot;%1&quot; を再生</translation>
    </message>
    <message>
        <source>Stop playing &quot;%1&quot;</source>
        <translation>&quot;%1&quot; の再生をやめる</translation>
    </message>
    <message>
        <source>The recording says which frame carries %1, wherever that is in the tree.</source>
        <translation>%1 を運ぶ座標系は、ツリー内の場所にかかわらず記録で決まります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no data at %2 s, so its first sample, of %3 s, holds.</source>
        <translation>&quot;%1&quot; には %2 秒のデータがないため、最初のサンプル (%3 秒) を使います。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no data at %2 s, so its last sample, of %3 s, holds.</source>
        <translation>&quot;%1&quot; には %2 秒のデータがないため、最後のサンプル (%3 秒) を使います。</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>開始前</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 Hz, %2</source>
        <translation>%1 Hz、%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands still in &quot;%2&quot; around %3 s.</source>
        <translation>&quot;%1&quot; は %3 秒の前後、&quot;%2&quot; の中で静止しています。</translation>
    </message>
    <message>
        <source>From %3 to %4 s, &quot;%1&quot; moves by %5 and turns by %6° in &quot;%2&quot;.</source>
        <translation>%3 秒から %4 秒の間に、&quot;%1&quot; は &quot;%2&quot; の中で %5 移動し、%6° 回転します。</translation>
    </message>
    <message>
        <source>recorded at %1 s</source>
        <translation>%1 秒の記録</translation>
    </message>
    <message>
        <source>recorded between %1 and %2 s</source>
        <translation>%1 秒と %2 秒の記録の間</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>correction</source>
        <translation>補正</translation>
    </message>
    <message>
        <source>it has joints, but no robot. Open the robot, and play the recording on it</source>
        <translation>ジョイントはありますが、ロボットがありません。ロボットを開き、その上で記録を再生してください</translation>
    </message>
    <message>
        <source>the recording %1 is not played: %2</source>
        <translation>記録 %1 は再生されません: %2</translation>
    </message>
    <message>
        <source>the recording %1: %2</source>
        <translation>記録 %1: %2</translation>
    </message>
    <message>
        <source>an export holds at most 2 million recorded samples. Shorten the timeline</source>
        <translation>書き出せる記録のサンプルは 200 万個までです。タイムラインを短くしてください</translation>
    </message>
    <message>
        <source>%1 has no joints</source>
        <translation>%1 にはジョイントがありません</translation>
    </message>
    <message>
        <source>Joints of %1 (degrees or units)</source>
        <translation>%1 のジョイント (度または単位)</translation>
    </message>
    <message>
        <source>Joints of %1 (radians or units)</source>
        <translation>%1 のジョイント (ラジアンまたは単位)</translation>
    </message>
    <message>
        <source>several recordings move these, and only the last counts: %1</source>
        <translation>次のものは複数の記録で動かされるため、最後の記録だけが使われます: %1</translation>
    </message>
    <message>
        <source>/tf_static gives these another place or parent than the scene does, and the scene&apos;s counts: %1</source>
        <translation>次のものは /tf_static とシーンで位置または親が異なるため、シーンの値が使われます: %1</translation>
    </message>
    <message>
        <source>To try another calibration, correct it here, or drag it in a pane.</source>
        <translation>別のキャリブレーションを試すには、ここで補正するか、ペインでドラッグします。</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>%1 内: %2</translation>
    </message>
    <message>
        <source>its parent</source>
        <translation>親</translation>
    </message>
    <message>
        <source>Recorded edge</source>
        <translation>記録されたエッジ</translation>
    </message>
    <message>
        <source>&amp;Why Did It Jump?</source>
        <translation>なぜ飛んだのか(&amp;W)</translation>
    </message>
    <message>
        <source>Rank the edges and joints by their share of the selection&apos;s step</source>
        <translation>選択したノードの変化への寄与が大きい順に、エッジとジョイントを並べます</translation>
    </message>
    <message>
        <source>Pla&amp;y a Recording…</source>
        <translation>記録を再生(&amp;Y)…</translation>
    </message>
    <message>
        <source>Drive the nodes and joints of the same names from a robot&apos;s log</source>
        <translation>ロボットのログで、同じ名前のノードとジョイントを動かします</translation>
    </message>
    <message>
        <source>Scenes, models and recordings (%1)</source>
        <translation>シーン、モデル、記録 (%1)</translation>
    </message>
    <message>
        <source>Recordings (%1)</source>
        <translation>記録 (%1)</translation>
    </message>
    <message>
        <source>a recording holds the joints on the way down to &quot;%1&quot;</source>
        <translation>「%1」までの関節は記録が動かしています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not baked: a recorded edge would take the place of its keys.</source>
        <translation>「%1」はベイクされません。記録されたエッジがキーより優先されるためです。</translation>
    </message>
    <message>
        <source>A recording moves %1, and would take the place of its keys.</source>
        <translation>%1 は記録で動いており、キーより記録が優先されます。</translation>
    </message>
    <message>
        <source>its recordings are not played in a copy</source>
        <translation>コピーでは記録は再生されません</translation>
    </message>
    <message>
        <source>The recorded tree under &quot;%1&quot; is not joined to the tree under &quot;%2&quot;, so nothing in one can be measured in the other.</source>
        <translation>「%1」以下の記録されたツリーは「%2」以下のツリーとつながっていないため、一方のものをもう一方で測ることはできません。</translation>
    </message>
    <message>
        <source>%1, which goes from %2 to %3</source>
        <translation>%1（親が %2 から %3 に変わります）</translation>
    </message>
    <message>
        <source>%1, across a gap</source>
        <translation>%1（欠落をまたぎます）</translation>
    </message>
    <message>
        <source>%1%  %2: moves %3, turns %4°</source>
        <translation>%1%  %2: 移動 %3、回転 %4°</translation>
    </message>
    <message>
        <source>No step stands out within a second. %1</source>
        <translation>前後1秒に目立つ跳びはありません。%1</translation>
    </message>
    <message>
        <source>the recordings and their corrections are left out</source>
        <translation>記録とその補正は含まれません</translation>
    </message>
    <message>
        <source>the stamps of %1 leap from a running time to a date</source>
        <translation>%1 のスタンプが起動後の時間から日時へ飛んでいます</translation>
    </message>
    <message>
        <source>Usually its computer set its clock only after the recording began.</source>
        <translation>多くの場合、記録の開始後にコンピューターの時計が設定されたことが原因です。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>two sentences</comment>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>More in other clips: %1</source>
        <translation>ほかのクリップにあと %1 個</translation>
    </message>
    <message>
        <source>not joined</source>
        <translation>未接続</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>開いた時点</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>アウトライナー</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>診断</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>違い</translation>
    </message>
    <message>
        <source>In the &amp;Curve Editor</source>
        <translation>カーブエディター内(&amp;C)</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>コピーしています…</translation>
    </message>
    <message>
        <source>URDF holds no joint&apos;s present value, so these start at 0, or the limit nearest to it: %1</source>
        <translation>URDF はジョイントの現在値を持てないため、次のものは 0 か、それに最も近い限界から始まります: %1</translation>
    </message>
    <message>
        <source>Pasting…</source>
        <translation>貼り付けています…</translation>
    </message>
</context>
<context>
    <name>orrery::AnimatorClipboard</name>
    <message>
        <source>%1 animators</source>
        <translation>%1 個のアニメーター</translation>
    </message>
    <message>
        <source>Paste %1 onto %2</source>
        <translation>%1 を %2 に貼り付け</translation>
    </message>
</context>
<context>
    <name>orrery::AnimatorPreview</name>
    <message>
        <source>%1, while %2 is held</source>
        <translation>%1 (%2 を押している間)</translation>
    </message>
    <message>
        <source>%1. %2 starts and stops it</source>
        <translation>%1。%2 で開始・停止します</translation>
    </message>
    <message>
        <source>Warning: %1.</source>
        <translation>警告: %1。</translation>
    </message>
</context>
<context>
    <name>orrery::Autosave</name>
    <message>
        <source>Unsaved work is not protected against a crash.</source>
        <translation>未保存の作業はクラッシュから保護されていません。</translation>
    </message>
</context>
<context>
    <name>orrery::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>このメッセージを閉じる</translation>
    </message>
</context>
<context>
    <name>orrery::Binding</name>
    <message>
        <source>%1 %2.</source>
        <translation>%1%2。</translation>
    </message>
</context>
<context>
    <name>orrery::Chart</name>
    <message>
        <source>Plot</source>
        <translation>グラフ</translation>
    </message>
</context>
<context>
    <name>orrery::ColorEditor</name>
    <message>
        <source>Pick a colour</source>
        <translation>色を選択</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour such as #3a86ff or teal.</source>
        <translation>「%1」は色ではありません。#3a86ff や teal のように指定してください。</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
</context>
<context>
    <name>orrery::ColorPopup</name>
    <message>
        <source>In this scene</source>
        <translation>このシーンの色</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>その他の色</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>彩度</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>明度</translation>
    </message>
</context>
<context>
    <name>orrery::CurveCanvas</name>
    <message>
        <source>Curves</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>Drag the bar to move the chosen keys in time, or one of its ends to stretch them</source>
        <translation>バーをドラッグすると選んだキーの時刻が動き、端をドラッグすると伸縮します</translation>
    </message>
    <message>
        <source>Drag to turn the tangent. With Ctrl, only this side turns</source>
        <translation>ドラッグで接線を回します。Ctrl を押すとこちら側だけ回ります</translation>
    </message>
    <message>
        <source>%1: %2 at frame %3</source>
        <translation>%1: フレーム %3 で %2</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>キーの追加</translation>
    </message>
</context>
<context>
    <name>orrery::CurveEditor</name>
    <message>
        <source>Curve editor</source>
        <translation>カーブエディター</translation>
    </message>
    <message>
        <source>Fit all the curves into the plot</source>
        <translation>すべてのカーブをグラフに収める</translation>
    </message>
    <message>
        <source>Close the curve editor</source>
        <translation>カーブエディターを閉じる</translation>
    </message>
    <message>
        <source>What can be done with the keys</source>
        <translation>キーに対する操作</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>Cut keys</source>
        <translation>キーの切り取り</translation>
    </message>
    <message>
        <source>Cu&amp;t the Keys</source>
        <translation>キーを切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>Copy the chosen keys, and delete them</source>
        <translation>選んだキーをコピーして削除します</translation>
    </message>
    <message>
        <source>&amp;Copy the Keys</source>
        <translation>キーをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the chosen keys</source>
        <translation>選んだキーをコピーします</translation>
    </message>
    <message>
        <source>&amp;Paste the Keys</source>
        <translation>キーを貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Give the selection the copied keys, from this frame on</source>
        <translation>コピーしたキーを、このフレームから選択ノードに貼り付けます</translation>
    </message>
    <message>
        <source>&amp;Delete the Keys</source>
        <translation>キーを削除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete the chosen keys</source>
        <translation>選んだキーを削除します</translation>
    </message>
    <message>
        <source>Delete keys</source>
        <translation>キーの削除</translation>
    </message>
    <message>
        <source>Choose &amp;All Keys</source>
        <translation>すべてのキーを選ぶ(&amp;A)</translation>
    </message>
    <message>
        <source>Choose every key of the curves that show</source>
        <translation>表示中のカーブのキーをすべて選びます</translation>
    </message>
    <message>
        <source>Easing: %1</source>
        <translation>イージング: %1</translation>
    </message>
    <message>
        <source>&amp;Frame the Keys</source>
        <translation>キーに表示を合わせる(&amp;F)</translation>
    </message>
    <message>
        <source>Fill the plot with the chosen keys, or with all of them</source>
        <translation>選んだキー、またはすべてのキーをグラフいっぱいに表示します</translation>
    </message>
    <message>
        <source>Frame All C&amp;urves</source>
        <translation>全カーブに表示を合わせる(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Show the Hidden Curves</source>
        <translation>隠したカーブを表示(&amp;S)</translation>
    </message>
    <message>
        <source>Show every curve of the legend</source>
        <translation>凡例のすべてのカーブを表示します</translation>
    </message>
</context>
<context>
    <name>orrery::CurveLegend</name>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>Click a chip to show or hide a curve, or the name to show this track alone</source>
        <translation>色見本をクリックするとカーブの表示を切り替え、名前をクリックするとそのトラックだけを表示します</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>ほか %1 件</translation>
    </message>
</context>
<context>
    <name>orrery::DifferencesPanel</name>
    <message>
        <source>Differences</source>
        <translation>違い</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>比較をやめる</translation>
    </message>
    <message>
        <source>Differences from %1: %2</source>
        <translation>%1 との違い: %2</translation>
    </message>
</context>
<context>
    <name>orrery::Document</name>
    <message>
        <source>&quot;%1&quot; cannot go into its own subtree.</source>
        <translation>「%1」を自身のサブツリーに入れることはできません。</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1%2。</translation>
    </message>
    <message>
        <source>A scene has at most %1 nodes.</source>
        <translation>シーンのノードは最大 %1 個です。</translation>
    </message>
</context>
<context>
    <name>orrery::ExplainPanel</name>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Of the factors that have acted so far:</source>
        <translation>ここまでに作用した因子の結果:</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>In</source>
        <translation>座標系</translation>
    </message>
    <message>
        <source>Copy the matrix or the product</source>
        <translation>行列または積をコピー</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>To the screen</source>
        <translation>画面への変換</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>計測</translation>
    </message>
    <message>
        <source>To</source>
        <translation>計測先</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>因子</translation>
    </message>
    <message>
        <source>There is no product.</source>
        <translation>積はありません。</translation>
    </message>
    <message>
        <source>Select a node, to see why it is where it is.</source>
        <translation>ノードを選択すると、その位置にある理由が表示されます。</translation>
    </message>
    <message>
        <source>Distance: %1</source>
        <translation>距離: %1</translation>
    </message>
    <message>
        <source>Turn from one&apos;s axes to the other&apos;s: %1</source>
        <translation>一方の軸から他方の軸への回転: %1</translation>
    </message>
    <message>
        <source>Angle between them at the origin: %1</source>
        <translation>原点から見た両者のなす角: %1</translation>
    </message>
</context>
<context>
    <name>orrery::Exporter</name>
    <message>
        <source>Writing…</source>
        <translation>書き込み中…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>エクスポートをキャンセルしました。</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>%1 にエクスポートしました。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Export a Picture or Video</source>
        <translation>画像または動画のエクスポート</translation>
    </message>
    <message>
        <source>MP4 video (*.mp4)</source>
        <translation>MP4 動画 (*.mp4)</translation>
    </message>
    <message>
        <source>WebM video (*.webm)</source>
        <translation>WebM 動画 (*.webm)</translation>
    </message>
    <message>
        <source>GIF animation (*.gif)</source>
        <translation>GIF アニメーション (*.gif)</translation>
    </message>
    <message>
        <source>Numbered PNG pictures (*.png)</source>
        <translation>連番 PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
</context>
<context>
    <name>orrery::FactorRow</name>
    <message>
        <source>Show where it would be with this factor and the next swapped</source>
        <translation>この因子と次の因子を入れ替えた場合の位置を表示</translation>
    </message>
    <message>
        <source>Go to its field</source>
        <translation>対応する入力欄へ移動</translation>
    </message>
    <message>
        <source>Show its numbers</source>
        <translation>数値を表示</translation>
    </message>
</context>
<context>
    <name>orrery::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>診断</translation>
    </message>
    <message>
        <source>Shares of the jump</source>
        <translation>飛びへの寄与</translation>
    </message>
    <message>
        <source>Why Did It Jump?</source>
        <translation>なぜ飛んだのか</translation>
    </message>
    <message>
        <source>Rank the edges and joints by their share of the selection&apos;s step</source>
        <translation>選択したノードの変化への寄与が大きい順に、エッジとジョイントを並べます</translation>
    </message>
    <message>
        <source>%1, %2 s</source>
        <translation>%1、%2 秒</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>%1 を読み込めません</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>探す…</translation>
    </message>
    <message>
        <source>Choose the recording&apos;s file</source>
        <translation>記録のファイルを選びます</translation>
    </message>
    <message>
        <source>Stop playing the recording, and keep its frames</source>
        <translation>記録の再生をやめます。座標系は残ります</translation>
    </message>
    <message>
        <source>No recording is playing</source>
        <translation>再生中の記録はありません</translation>
    </message>
    <message>
        <source>Looking for faults…</source>
        <translation>問題を探しています…</translation>
    </message>
    <message>
        <source>No faults were found</source>
        <translation>問題は見つかりませんでした</translation>
    </message>
    <message>
        <source>Findings: %1</source>
        <translation>見つかった問題: %1 件</translation>
    </message>
    <message>
        <source>Select a node, go to within a second of its jump, and ask. It is measured in the active pane&apos;s frame.</source>
        <translation>ノードを選び、飛びの前後1秒以内に移動してから調べてください。アクティブなペインの座標系で測ります。</translation>
    </message>
    <message>
        <source>Select the node that jumps.</source>
        <translation>飛ぶノードを選択してください。</translation>
    </message>
</context>
<context>
    <name>orrery::FlipWatch</name>
    <message>
        <source>Frame %1: the reach of &quot;%2&quot; flips, and the joint &quot;%3&quot; jumps.</source>
        <translation>フレーム %1: &quot;%2&quot; のリーチが反転し、ジョイント &quot;%3&quot; が飛びます。</translation>
    </message>
</context>
<context>
    <name>orrery::FormulaEditor</name>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
</context>
<context>
    <name>orrery::Gallery</name>
    <message>
        <source>Examples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Each has a lesson that ends with a goal. They are in the order of a course.</source>
        <translation>どれにも、ゴールで終わるレッスンがあります。学ぶ順に並んでいます。</translation>
    </message>
</context>
<context>
    <name>orrery::GoalCard</name>
    <message>
        <source>Goal</source>
        <translation>ゴール</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>✓ Goal met</source>
        <translation>✓ ゴール達成</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>まだです</translation>
    </message>
</context>
<context>
    <name>orrery::HandoverStrip</name>
    <message>
        <source>Handovers</source>
        <translation>受け渡し</translation>
    </message>
    <message>
        <source>What carries the selection from each frame on. Drag a mark to move it, and right-click to delete it</source>
        <translation>各フレームから選択ノードを運ぶノードです。マークはドラッグで移動、右クリックで削除します</translation>
    </message>
    <message>
        <source>#%1, which is gone</source>
        <translation>#%1 (存在しません)</translation>
    </message>
    <message>
        <source>Delete a handover</source>
        <translation>受け渡しの削除</translation>
    </message>
    <message>
        <source>Move a handover</source>
        <translation>受け渡しの移動</translation>
    </message>
    <message>
        <source>Rides with</source>
        <translation>運ぶノード</translation>
    </message>
</context>
<context>
    <name>orrery::Importer</name>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Import Linked</source>
        <translation>リンクしてインポート</translation>
    </message>
    <message>
        <source>Reading the sources of linked copies…</source>
        <translation>リンクコピーのソースを読み込んでいます…</translation>
    </message>
    <message>
        <source>Import &quot;%1&quot;</source>
        <translation>&quot;%1&quot; をインポート</translation>
    </message>
    <message>
        <source>Choose a Folder with the Meshes</source>
        <translation>メッシュのあるフォルダーを選択</translation>
    </message>
    <message>
        <source>Locate meshes</source>
        <translation>メッシュの検索</translation>
    </message>
    <message>
        <source>Meshes found: %1. Still missing: %2.</source>
        <translation>見つかったメッシュ: %1。見つからないメッシュ: %2。</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>比較するファイル</translation>
    </message>
</context>
<context>
    <name>orrery::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
</context>
<context>
    <name>orrery::ItemList</name>
    <message>
        <source>Show the next ones</source>
        <translation>次を表示</translation>
    </message>
    <message>
        <source>Show the ones before</source>
        <translation>前を表示</translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation>変更されませんでした: %1。</translation>
    </message>
    <message>
        <source>Edit %1: %2</source>
        <translation>%1 の編集: %2</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>この行を削除</translation>
    </message>
    <message>
        <source>%1 to %2 of %3</source>
        <translation>%3 件中 %1～%2</translation>
    </message>
</context>
<context>
    <name>orrery::JointRow</name>
    <message>
        <source>Reset the joint</source>
        <translation>ジョイントのリセット</translation>
    </message>
    <message>
        <source>%1 ← %2</source>
        <translation>%1 ← %2</translation>
    </message>
    <message>
        <source>%1 ← reach of %2</source>
        <translation>%1 ← %2 のリーチ</translation>
    </message>
    <message>
        <source>%1 ← recording</source>
        <translation>%1 ← 記録</translation>
    </message>
</context>
<context>
    <name>orrery::JointsPanel</name>
    <message>
        <source>Joints</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>No joints yet. Select a node, and choose Add ▸ Joint.</source>
        <translation>ジョイントはまだありません。ノードを選択し、追加 ▸ ジョイント を選んでください。</translation>
    </message>
</context>
<context>
    <name>orrery::KeyBars</name>
    <message>
        <source>Recorded keys</source>
        <translation>記録したキー</translation>
    </message>
    <message>
        <source>%1: frames %2 to %3</source>
        <translation>%1: フレーム %2～%3</translation>
    </message>
</context>
<context>
    <name>orrery::KeyEditor</name>
    <message>
        <source>Click, and press a key. Backspace takes the key away</source>
        <translation>クリックしてキーを押してください。Backspace で割り当てを解除します</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>キーを押してください…</translation>
    </message>
</context>
<context>
    <name>orrery::KeyFields</name>
    <message>
        <source>Frame of the first chosen key</source>
        <translation>選んだ最初のキーのフレーム</translation>
    </message>
    <message>
        <source>to</source>
        <translation>～</translation>
    </message>
    <message>
        <source>Frame of the last chosen key</source>
        <translation>選んだ最後のキーのフレーム</translation>
    </message>
    <message>
        <source>Value of the chosen keys</source>
        <translation>選んだキーの値</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>イージング</translation>
    </message>
    <message>
        <source>How the value goes between the chosen keys, or from one to the next</source>
        <translation>選んだキーの間、または次のキーまでの値の変わり方です</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>Click a key or drag a box. A double-click adds a key.</source>
        <translation>キーをクリックするか、枠をドラッグします。ダブルクリックでキーを追加します。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Keys go from frame 0 to %1.</source>
        <translation>キーはフレーム 0～%1 に置けます。</translation>
    </message>
    <message>
        <source>The last key must come after the first.</source>
        <translation>最後のキーは最初のキーより後でなければなりません。</translation>
    </message>
    <message>
        <source>Set the value of keys</source>
        <translation>キーの値の設定</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stops at its limit, %2.</source>
        <translation>&quot;%1&quot; は可動限界の %2 で止まります。</translation>
    </message>
</context>
<context>
    <name>orrery::KeyboardInput</name>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>長押し</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>動作中</translation>
    </message>
    <message>
        <source>back</source>
        <translation>逆転中</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Escape pauses</source>
        <translation>Escape で一時停止</translation>
    </message>
    <message>
        <source>Click here to use them</source>
        <translation>ここをクリックすると使えます</translation>
    </message>
    <message>
        <source>Play to use them</source>
        <translation>再生すると使えます</translation>
    </message>
</context>
<context>
    <name>orrery::KeyframeStrip</name>
    <message>
        <source>Keyframes</source>
        <translation>キーフレーム</translation>
    </message>
    <message>
        <source>Move a key</source>
        <translation>キーの移動</translation>
    </message>
    <message>
        <source>Delete a key</source>
        <translation>キーの削除</translation>
    </message>
    <message>
        <source>The selection&apos;s keys. Drag one to move it, and right-click to delete it</source>
        <translation>選択ノードのキーです。ドラッグで移動、右クリックで削除します</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>その他</translation>
    </message>
</context>
<context>
    <name>orrery::LessonBar</name>
    <message>
        <source>%1 / %2   %3</source>
        <translation>%1 / %2   %3</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>編集中</translation>
    </message>
    <message>
        <source>The values and the view that you change now belong to this step, and the scene stays as it is.</source>
        <translation>今変更する値とビューはこのステップのものになり、シーンは変わりません。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>発表</translation>
    </message>
    <message>
        <source>This project has a lesson. Steps: %1</source>
        <translation>このプロジェクトにはレッスンがあります。ステップ数: %1</translation>
    </message>
    <message>
        <source>These steps name a node or a value that is gone: %1</source>
        <translation>次のステップは、なくなったノードや値を指しています: %1</translation>
    </message>
</context>
<context>
    <name>orrery::LessonEditor</name>
    <message>
        <source>A step of the lesson can only change values. Leave the lesson to add, remove or move things.</source>
        <translation>レッスンのステップでは値の変更しかできません。追加、削除、移動をするにはレッスンを終了してください。</translation>
    </message>
    <message>
        <source>While a lesson is presented, only what its sliders allow can be changed.</source>
        <translation>レッスンの発表中は、スライダーで許されたものだけを変更できます。</translation>
    </message>
</context>
<context>
    <name>orrery::MainWindow</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>Arra&amp;nge</source>
        <translation>配置(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Pane&amp;ls</source>
        <translation>パネル(&amp;L)</translation>
    </message>
    <message>
        <source>Show or hide this panel</source>
        <translation>このパネルの表示・非表示を切り替えます</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>次のパネル(&amp;N)</translation>
    </message>
    <message>
        <source>Give the keys to the next panel or pane</source>
        <translation>キーボードフォーカスを次のパネルまたはペインに移します</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Put the panels back as they first were</source>
        <translation>パネルを初期の配置に戻します</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>解説(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>%1[*] — Orrery</source>
        <translation>%1[*] — Orrery</translation>
    </message>
    <message>
        <source>The file has changed, and was loaded again.</source>
        <translation>ファイルが変更されたため、再読み込みしました。</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>言語 / Language(&amp;G)</translation>
    </message>
    <message>
        <source>Lin&amp;ked Copies</source>
        <translation>リンクコピー(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>Page Down: next step     Page Up: step before     Space: play     Right-drag: orbit     F11: full screen</source>
        <translation>Page Down: 次のステップ     Page Up: 前のステップ     Space: 再生     右ドラッグ: 回転     F11: 全画面</translation>
    </message>
    <message>
        <source>Working out the motion up to this frame…</source>
        <translation>このフレームまでの動きを計算しています…</translation>
    </message>
</context>
<context>
    <name>orrery::Manual</name>
    <message>
        <source>Orrery Manual</source>
        <translation>Orrery マニュアル</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>No page has these words. The manual is in English.</source>
        <translation>この語句を含むページはありません。マニュアルは英語で書かれています。</translation>
    </message>
</context>
<context>
    <name>orrery::MarkStrip</name>
    <message>
        <source>This lies past the end of the timeline. Drag it back, or lengthen the timeline.</source>
        <translation>タイムラインの終わりより後にあります。ドラッグして戻すか、タイムラインを延長してください。</translation>
    </message>
</context>
<context>
    <name>orrery::MatrixView</name>
    <message>
        <source>Matrix</source>
        <translation>行列</translation>
    </message>
</context>
<context>
    <name>orrery::MeshLoader</name>
    <message>
        <source>Loading meshes…</source>
        <translation>メッシュを読み込んでいます…</translation>
    </message>
</context>
<context>
    <name>orrery::NodePicker</name>
    <message>
        <source>Choose the coordinate frame: the world&apos;s or any node&apos;s</source>
        <translation>座標系を選択: ワールドまたは任意のノード</translation>
    </message>
    <message>
        <source>#%1, deleted</source>
        <translation>#%1 (削除済み)</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Search nodes</source>
        <translation>ノードを検索</translation>
    </message>
</context>
<context>
    <name>orrery::NumberField</name>
    <message>
        <source>A whole vector has %1 numbers.</source>
        <translation>ベクトル全体には %1 個の数値が必要です。</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>A value cannot be divided by zero.</source>
        <translation>値を 0 で割ることはできません。</translation>
    </message>
</context>
<context>
    <name>orrery::OpenProject</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Untitled (%1)</source>
        <translation>無題 (%1)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>ファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation>プロジェクトを保存できませんでした。</translation>
    </message>
    <message>
        <source>Save %1, with the take that you have not kept yet?</source>
        <translation>まだ採用していないテイクを含めて %1 を保存しますか?</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか?</translation>
    </message>
    <message>
        <source>%1 has been changed by another program. Save over it?</source>
        <translation>%1 は別のプログラムによって変更されました。上書き保存しますか？</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 を保存しています…</translation>
    </message>
    <message>
        <source>Play a Recording</source>
        <translation>記録を再生</translation>
    </message>
    <message>
        <source>The recording is not played.</source>
        <translation>記録は再生されません。</translation>
    </message>
</context>
<context>
    <name>orrery::Outliner</name>
    <message>
        <source>Scene tree</source>
        <translation>シーンツリー</translation>
    </message>
    <message>
        <source>No name matches.</source>
        <translation>一致する名前はありません。</translation>
    </message>
    <message>
        <source>It is selected, but is deeper than the %1 levels that the outliner opens.</source>
        <translation>選択しましたが、アウトライナーが開く %1 階層より深い位置にあります。</translation>
    </message>
</context>
<context>
    <name>orrery::OutlinerPanel</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search nodes by name</source>
        <translation>ノードを名前で検索</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>検索をクリア</translation>
    </message>
</context>
<context>
    <name>orrery::Page</name>
    <message>
        <source>Now</source>
        <translation>現在値</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>現在値: %1</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>シーン</translation>
    </message>
    <message>
        <source>Select a node, in the outliner or in a pane, to edit it here.</source>
        <translation>アウトライナーまたはペインでノードを選択すると、ここで編集できます。</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>トランスフォーム</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 個のノード</translation>
    </message>
    <message>
        <source>Order and shear</source>
        <translation>回転順序とせん断</translation>
    </message>
    <message>
        <source>Order and shear (in use)</source>
        <translation>回転順序とせん断（使用中）</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>Quaternion</source>
        <translation>クォータニオン</translation>
    </message>
</context>
<context>
    <name>orrery::Pane</name>
    <message>
        <source>View from</source>
        <translation>視点</translation>
    </message>
    <message>
        <source>Grids: turn each frame&apos;s grid on or off</source>
        <translation>グリッド: 座標系ごとにオン・オフを切り替えます</translation>
    </message>
    <message>
        <source>More ways to view</source>
        <translation>その他の表示方法</translation>
    </message>
    <message>
        <source>Bring the other panes back</source>
        <translation>ほかのペインを元に戻す</translation>
    </message>
</context>
<context>
    <name>orrery::PaneCanvas</name>
    <message>
        <source>3D view</source>
        <translation>3D ビュー</translation>
    </message>
    <message>
        <source>%1 It is left out here.</source>
        <translation>%1 ここでは省略されます。</translation>
    </message>
    <message>
        <source>Pink placeholders stand for meshes that cannot be read. Use File ▸ Locate Missing Meshes.</source>
        <translation>ピンクの代替形状は、読み込めないメッシュを表します。ファイル ▸ 見つからないメッシュを探す を使ってください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2.</source>
        <translation>「%1」: %2。</translation>
    </message>
    <message>
        <source>The scene is empty. Add a node with the Add menu or Shift+A, or open one of File ▸ Examples.</source>
        <translation>シーンは空です。追加メニューか Shift+A でノードを追加するか、ファイル ▸ サンプル から開いてください。</translation>
    </message>
    <message>
        <source>What steers, follows or falls is only a guess until it has been worked out again.</source>
        <translation>操縦・追従・落下するものの位置は、計算し直すまで推定値です。</translation>
    </message>
</context>
<context>
    <name>orrery::PlotsPanel</name>
    <message>
        <source>Save the Plot</source>
        <translation>グラフの保存</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>画像 (*.png)</translation>
    </message>
    <message>
        <source>Numbers (*.csv)</source>
        <translation>数値 (*.csv)</translation>
    </message>
    <message>
        <source>plot</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Save the plot as PNG or CSV</source>
        <translation>グラフを PNG または CSV で保存</translation>
    </message>
    <message>
        <source>Remove the plot</source>
        <translation>グラフを削除</translation>
    </message>
    <message>
        <source>Select other nodes to plot them here too. A plot has at most %1.</source>
        <translation>ほかのノードを選択すると、ここに一緒にプロットできます。1 つのプロットに %1 個までです。</translation>
    </message>
    <message>
        <source>Add the selected nodes&apos; curves to this plot, or take them off it</source>
        <translation>選択したノードの曲線をこのプロットに加えるか、外します</translation>
    </message>
    <message>
        <source>Go to the peak of what is shown</source>
        <translation>表示範囲のピークに移動</translation>
    </message>
</context>
<context>
    <name>orrery::ProjectView</name>
    <message>
        <source>Change the step&apos;s view</source>
        <translation>ステップのビューを変更</translation>
    </message>
</context>
<context>
    <name>orrery::PropertyForm</name>
    <message>
        <source>Reset %1</source>
        <translation>%1 をリセット</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>既定値にリセット</translation>
    </message>
    <message>
        <source>Copy the Whole Vector</source>
        <translation>ベクトル全体をコピー</translation>
    </message>
    <message>
        <source>Use t (seconds), frame, pi and what it reads. sin, cos and tan work in radians; sind and cosd in degrees.</source>
        <translation>t (秒)、frame、pi と読み取った値が使えます。sin、cos、tan はラジアン、sind と cosd は度です。</translation>
    </message>
</context>
<context>
    <name>orrery::Readout</name>
    <message>
        <source>Edit %1: %2 in %3</source>
        <translation>%1 の編集: %3 での%2</translation>
    </message>
    <message>
        <source>Measured in</source>
        <translation>基準座標系</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>行列</translation>
    </message>
    <message>
        <source>Takes a point of the node&apos;s frame to the chosen frame. Its columns are the node&apos;s x, y and z axes and its origin.</source>
        <translation>ノードの座標系の点を、選択した座標系に変換します。各列はノードの x、y、z 軸と原点です。</translation>
    </message>
</context>
<context>
    <name>orrery::RecentBar</name>
    <message>
        <source>Close this message</source>
        <translation>このメッセージを閉じる</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近のプロジェクト</translation>
    </message>
</context>
<context>
    <name>orrery::RecoveryBar</name>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Open the unsaved work</source>
        <translation>未保存の作業を開きます</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>Keep it, and ask again at the next start</source>
        <translation>残しておき、次回の起動時にもう一度確認します</translation>
    </message>
    <message>
        <source>Unsaved work on %1 was kept from %2.</source>
        <translation>%1 の未保存の作業（%2）が残っています。</translation>
    </message>
    <message>
        <source>%1 (1 of %2)</source>
        <translation>%1（%2 件中 1 件目）</translation>
    </message>
    <message>
        <source>Move the unsaved work to the trash</source>
        <translation>未保存の作業をゴミ箱に移動します</translation>
    </message>
</context>
<context>
    <name>orrery::Reloader</name>
    <message>
        <source>Load It Again</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Show the file as it is now, and lose the edits here</source>
        <translation>現在のファイルを表示し、ここでの編集を破棄します</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>編集を残す</translation>
    </message>
    <message>
        <source>Saving will ask before it replaces the file</source>
        <translation>保存時に、ファイルを上書きする前に確認します</translation>
    </message>
    <message>
        <source>%1 has been deleted or moved. Save to keep the scene.</source>
        <translation>%1 は削除または移動されました。シーンを残すには保存してください。</translation>
    </message>
    <message>
        <source>%1 has been changed by another program, and there are unsaved edits here.</source>
        <translation>%1 が他のプログラムによって変更されました。ここには未保存の編集があります。</translation>
    </message>
    <message>
        <source>The file has changed, but was not loaded again.</source>
        <translation>ファイルが変更されましたが、再読み込みできませんでした。</translation>
    </message>
    <message>
        <source>Keep the joints&apos; positions</source>
        <translation>ジョイントの位置を維持</translation>
    </message>
    <message>
        <source>The new arguments take effect when the robot is loaded again, and there are unsaved edits here.</source>
        <translation>新しい引数はロボットを読み直すと有効になりますが、保存していない編集があります。</translation>
    </message>
</context>
<context>
    <name>orrery::SceneBinding</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Edit %1: %2</source>
        <translation>%1 の編集: %2</translation>
    </message>
</context>
<context>
    <name>orrery::SceneModel</name>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>アニメーションあり</translation>
    </message>
    <message>
        <source>Shown: click to hide</source>
        <translation>表示中: クリックで非表示</translation>
    </message>
    <message>
        <source>Hidden: click to show</source>
        <translation>非表示: クリックで表示</translation>
    </message>
    <message>
        <source>The scene&apos;s settings</source>
        <translation>シーンの設定</translation>
    </message>
    <message>
        <source>Rides with &quot;%1&quot; at this frame</source>
        <translation>このフレームでは &quot;%1&quot; と一緒に動きます</translation>
    </message>
</context>
<context>
    <name>orrery::ScreenView</name>
    <message>
        <source>View matrix: from the world to the camera</source>
        <translation>ビュー行列: ワールドからカメラへ</translation>
    </message>
    <message>
        <source>Projection matrix: from there to clip space</source>
        <translation>投影行列: カメラからクリップ空間へ</translation>
    </message>
</context>
<context>
    <name>orrery::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Drag to scrub. The wheel zooms, and a middle-drag pans</source>
        <translation>ドラッグでスクラブします。ホイールで拡大縮小、中ボタンのドラッグで移動します</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>orrery::SearchPopup</name>
    <message>
        <source>Matches</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
</context>
<context>
    <name>orrery::SelectedTracks</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>ジョイント</translation>
    </message>
</context>
<context>
    <name>orrery::SliderCard</name>
    <message>
        <source>Set %1</source>
        <translation>%1 を設定</translation>
    </message>
</context>
<context>
    <name>orrery::SourceWatch</name>
    <message>
        <source>Reading the sources of linked copies…</source>
        <translation>リンクコピーのソースを読み込んでいます…</translation>
    </message>
    <message>
        <source>Follow the changed sources</source>
        <translation>変更されたソースに追従</translation>
    </message>
</context>
<context>
    <name>orrery::Statistics</name>
    <message>
        <source>The nodes, the time taken to work out where they all are, and the active pane&apos;s frame rate</source>
        <translation>ノード数、全ノードの位置の計算時間、アクティブなペインのフレームレート</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>統計(&amp;S)</translation>
    </message>
    <message>
        <source>Show nodes, evaluation time and frame rate in the status bar</source>
        <translation>ノード数、評価時間、フレームレートをステータスバーに表示します</translation>
    </message>
    <message>
        <source>Nodes: %L1  ·  Evaluation: %2 ms  ·  %3 fps</source>
        <translation>ノード: %L1  ·  評価: %2 ms  ·  %3 fps</translation>
    </message>
</context>
<context>
    <name>orrery::StepBinding</name>
    <message>
        <source>%1 %2.</source>
        <translation>%1%2。</translation>
    </message>
    <message>
        <source>Edit the step: %1</source>
        <translation>ステップを編集: %1</translation>
    </message>
</context>
<context>
    <name>orrery::StepBoard</name>
    <message>
        <source>Beside the panes</source>
        <translation>ペインの横</translation>
    </message>
</context>
<context>
    <name>orrery::StepList</name>
    <message>
        <source>Remove it from the step</source>
        <translation>ステップから外します</translation>
    </message>
    <message>
        <source>Remove from the step</source>
        <translation>ステップから外す</translation>
    </message>
</context>
<context>
    <name>orrery::StepMaths</name>
    <message>
        <source>%1 in %2</source>
        <translation>%2 における %1</translation>
    </message>
</context>
<context>
    <name>orrery::StepPanel</name>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Beside the panes</source>
        <translation>ペインの横</translation>
    </message>
    <message>
        <source>Add slider</source>
        <translation>スライダーを追加</translation>
    </message>
    <message>
        <source>Let the student change one number. The selection&apos;s are listed first</source>
        <translation>生徒が 1 つの数値を変えられるようにします。選択したノードのものが先に並びます</translation>
    </message>
    <message>
        <source>Find a joint or a field</source>
        <translation>ジョイントやフィールドを検索</translation>
    </message>
    <message>
        <source>Add a slider</source>
        <translation>スライダーを追加</translation>
    </message>
    <message>
        <source>Add input</source>
        <translation>入力を追加</translation>
    </message>
    <message>
        <source>Add an input</source>
        <translation>入力を追加</translation>
    </message>
    <message>
        <source>Put the Ghost Where the Node Is</source>
        <translation>ゴーストをノードの位置に置く</translation>
    </message>
    <message>
        <source>Slide to the answer, press this, and slide back to where the student starts</source>
        <translation>答えまでスライドしてこれを押し、生徒が始める位置までスライドして戻します</translation>
    </message>
    <message>
        <source>Place the ghost</source>
        <translation>ゴーストを置く</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>ゴール</translation>
    </message>
    <message>
        <source>This step: %1.</source>
        <translation>このステップ: %1。</translation>
    </message>
</context>
<context>
    <name>orrery::StepSlider</name>
    <message>
        <source>Factors applied</source>
        <translation>適用済みの因子</translation>
    </message>
    <message>
        <source>Take back one factor</source>
        <translation>因子を1つ戻す</translation>
    </message>
    <message>
        <source>Apply the next factor</source>
        <translation>次の因子を適用</translation>
    </message>
</context>
<context>
    <name>orrery::SymbolsView</name>
    <message>
        <source>Multiplied out, it would be too long to read.</source>
        <translation>展開すると長くなりすぎます。</translation>
    </message>
    <message>
        <source>The identity</source>
        <translation>単位行列</translation>
    </message>
</context>
<context>
    <name>orrery::TableEditor</name>
    <message>
        <source>Add a row at the present time</source>
        <translation>現在の時刻に行を追加します</translation>
    </message>
    <message>
        <source>Add at this frame</source>
        <translation>このフレームに追加</translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation>変更していません: %1。</translation>
    </message>
    <message>
        <source>Edit %1: %2</source>
        <translation>%1 の編集: %2</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>この行を削除</translation>
    </message>
    <message>
        <source>The nodes have different rows. Select one to edit its own.</source>
        <translation>ノードごとに行が異なります。編集するには 1 つだけ選択してください。</translation>
    </message>
    <message>
        <source>There is a row at this frame already. Go to another frame first.</source>
        <translation>このフレームにはすでに行があります。先に別のフレームへ移ってください。</translation>
    </message>
    <message>
        <source>Rows %1 to %2 of %3. Go to another frame for the others.</source>
        <translation>全 %3 行のうち %1〜%2 行目です。ほかの行は別のフレームに移ると表示されます。</translation>
    </message>
</context>
<context>
    <name>orrery::Take</name>
    <message>
        <source>Keep the take</source>
        <translation>テイクを採用</translation>
    </message>
    <message>
        <source>Clear the recorded keys</source>
        <translation>記録したキーを消去</translation>
    </message>
</context>
<context>
    <name>orrery::Timeline</name>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>The timeline runs from frame 0 to %1.</source>
        <translation>タイムラインの範囲はフレーム 0 から %1 までです。</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>先頭へ移動(&amp;S)</translation>
    </message>
    <message>
        <source>Go to frame 0</source>
        <translation>フレーム 0 へ移動します</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>コマ戻し(&amp;B)</translation>
    </message>
    <message>
        <source>Go back one frame</source>
        <translation>1フレーム戻ります</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生または一時停止します</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>コマ送り(&amp;F)</translation>
    </message>
    <message>
        <source>Go on one frame</source>
        <translation>1フレーム進みます</translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation>末尾へ移動(&amp;E)</translation>
    </message>
    <message>
        <source>Go to the last frame</source>
        <translation>最後のフレームへ移動します</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>ループ(&amp;L)</translation>
    </message>
    <message>
        <source>Start again at the end</source>
        <translation>末尾に達したら先頭から再生します</translation>
    </message>
    <message>
        <source>Sl&amp;ower</source>
        <translation>遅く(&amp;O)</translation>
    </message>
    <message>
        <source>Play more slowly</source>
        <translation>再生速度を下げます</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>速く(&amp;A)</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>再生速度を上げます</translation>
    </message>
    <message>
        <source>/ %1</source>
        <translation>/ %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>キー(&amp;K)</translation>
    </message>
    <message>
        <source>Zoom the Timeline &amp;In</source>
        <translation>タイムラインを拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Show fewer frames, around the playhead</source>
        <translation>再生位置のまわりの、より少ないフレームを表示します</translation>
    </message>
    <message>
        <source>Zoom the Timeline O&amp;ut</source>
        <translation>タイムラインを縮小(&amp;U)</translation>
    </message>
    <message>
        <source>Show more frames</source>
        <translation>より多くのフレームを表示します</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Timeline</source>
        <translation>タイムライン全体を表示(&amp;W)</translation>
    </message>
    <message>
        <source>Show every frame again</source>
        <translation>すべてのフレームを再び表示します</translation>
    </message>
    <message>
        <source>The recording&apos;s own clock: %1</source>
        <translation>記録自身の時計: %1</translation>
    </message>
</context>
<context>
    <name>orrery::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>ペイン</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>その他のツール</translation>
    </message>
    <message>
        <source>Right-drag: orbit     Middle-drag: pan     Ctrl+K: find a command     F1: all shortcuts</source>
        <translation>右ドラッグ: 視点回転     中ドラッグ: パン     Ctrl+K: コマンド検索     F1: ショートカット一覧</translation>
    </message>
    <message>
        <source>Click or drag a box: select     Shift: add     Ctrl: toggle     %1</source>
        <translation>クリックまたは範囲ドラッグ: 選択     Shift: 追加     Ctrl: 切り替え     %1</translation>
    </message>
    <message>
        <source>Click another node&apos;s surface to attach the selection there     Ctrl: snap     Escape: cancel     %1</source>
        <translation>別のノードの表面をクリック: 選択中のノードをそこにアタッチ     Ctrl: スナップ     Escape: キャンセル     %1</translation>
    </message>
    <message>
        <source>Drag a handle: the origin moves, and shapes and children stay     Ctrl: snap     %1</source>
        <translation>ハンドルをドラッグ: 形状と子はそのままで原点を移動     Ctrl: スナップ     %1</translation>
    </message>
    <message>
        <source>Drag a side of the shape: children stay     X, Y, Z: type a size     Shift+D: next shape     %1</source>
        <translation>形状の面をドラッグ: 子は動きません     X、Y、Z: サイズを入力     Shift+D: 次の形状     %1</translation>
    </message>
    <message>
        <source>Drag a handle, or type X, Y or Z and an amount     Ctrl: snap     Shift+X: other axes     %1</source>
        <translation>ハンドルをドラッグ、または X、Y、Z に続けて量を入力     Ctrl: スナップ     Shift+X: 軸の切り替え     %1</translation>
    </message>
</context>
<context>
    <name>orrery::Workspace</name>
    <message>
        <source>The recording moves the node called &quot;%1&quot;, so this one now stands still.</source>
        <translation>記録が動かすのは「%1」という名前のノードなので、このノードは止まったままになります。</translation>
    </message>
</context>
</TS>
