// Runs in the page, where it plays the fighter in one way and returns what its hitboxes meet on each frame.

async function startGame(art) {
    const { Phaser } = window;
    return new Promise((resolve) => {
        const scene = {
            key: "play",
            physics: { arcade: {}, matter: { gravity: { y: 0 } } },
            preload() {
                if (art.endsWith(".xml")) this.load.atlasXML("art", "fighter.png", art);
                else this.load.atlas("art", "fighter.png", art);
            },
            create() {
                setTimeout(() => resolve(this));
            },
        };
        new Phaser.Game({ type: Phaser.CANVAS, width: 200, height: 200, transparent: true, audio: { noAudio: true }, banner: false, scene });
    });
}

function arcade(scene, module, way, plan) {
    const sprite = way.fixed ? scene.physics.add.staticSprite(...plan.start, "art", "stand") : scene.physics.add.sprite(...plan.start, "art", "stand");
    const met = { hurt: new Set(), body: new Set(), fist: new Set() };
    const targets = plan.targets.map(([x, y], i) => scene.physics.add.existing(scene.add.zone(x, y, 1, 1).setName(i)));
    const holders = { hurt: module.followHitbox(sprite, "hurt"), body: module.addHitbox(sprite, "body"), fist: module.addHitbox(sprite, "fist") };
    for (const [name, holder] of Object.entries(holders)) {
        scene.physics.add.overlap(targets, holder, (a, b) => met[name].add((a === holder ? b : a).name));
    }
    if (!way.fixed) sprite.setVelocityX(way.speed);
    return { sprite, met };
}

function matter(scene, module, way, plan) {
    const sprite = scene.matter.add.sprite(...plan.start, "art", "stand", { frictionAir: 0, isStatic: way.fixed });
    const met = { hurt: new Set(), body: new Set(), fist: new Set() };
    const group = scene.matter.world.nextGroup(true);
    plan.targets.forEach(([x, y], label) => scene.matter.add.rectangle(x, y, 1, 1, { isSensor: true, label: `${label}`, collisionFilter: { group } }));
    const { body } = sprite.setVelocityX(way.speed / 60);
    module.followHitboxes(sprite);
    // One step to a tick, however long the real frames before the test took.
    Object.assign(scene.matter.world.runner, { frameDeltaSmoothing: false, timeLastTick: 0, frameDelta: 1000 / 60, timeBuffer: 1000 / 60 });
    scene.matter.world.on("collisionactive", ({ pairs }) => {
        for (const { bodyA, bodyB } of pairs) {
            const [own, target] = bodyA.parent === body ? [bodyA, bodyB] : [bodyB, bodyA];
            met[own.label].add(Number(target.label));
        }
    });
    return { sprite, met };
}

export async function play(physics, art, way, plan) {
    const module = await import("./hitboxes.js");
    const scene = await startGame(art);
    const { game } = scene;
    game.loop.stop();
    const { sprite, met } = { arcade, matter }[physics](scene, module, way, plan);
    module.createAnimations(scene, "art");
    if (!scene.anims.exists("combo")) scene.anims.create({ key: "combo", frames: plan.names.map((frame) => ({ key: "art", frame })), frameRate: 8, repeat: -1 });
    sprite.setFlipX(way.flip).setScale(way.scale).play("combo");

    const seen = [];
    for (let tick = 1, ticks = 0, shown; seen.length < 5 && tick < 200; ++tick) {
        Object.values(met).forEach((set) => set.clear());
        game.step(game.loop.now + (tick * 1000) / 60, 1000 / 60 + 1e-6);
        ticks = sprite.frame.name === shown ? ticks + 1 : 0;
        shown = sprite.frame.name;
        if (ticks !== 3) continue;
        const { data } = game.context.getImageData(0, 0, 200, 200);
        const picture = plan.targets.flatMap(([x, y], i) => (data[4 * (200 * Math.floor(y) + Math.floor(x)) + 3] > 127 ? [i] : []));
        const hits = Object.fromEntries(Object.entries(met).map(([name, set]) => [name, [...set]]));
        seen.push({ frame: shown, position: [sprite.x, sprite.y], origin: [sprite.displayOriginX, sprite.displayOriginY], hits, picture });
    }
    // Nothing may go on following a sprite that is gone.
    sprite.destroy();
    game.step(game.loop.now + 5000, 1000 / 60);
    return seen;
}
