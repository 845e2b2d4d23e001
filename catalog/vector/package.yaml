apiVersion: addonctl.dev/v1
kind: Package
name: vector
description: Collects, transforms and routes logs and metrics
detect:
  images: [docker.io/timberio/vector, ghcr.io/vectordotdev/vector]
  charts: [vector]
checked: "2026-08-22"
upstream:
  helm: {repo: https://helm.vector.dev, chart: vector}
common:
  manifests:
    helm: {repo: https://helm.vector.dev, chart: vector}
series:
  - version: "0.23"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.23.0, chartVersion: 0.15.0, otherCharts: [0.14.0], digest: 01b032ba560cdb153ebd9c621c4f4aa140c8f450145fedbd29b800f1daf0a0fb}
      - {version: 0.23.3, chartVersion: 0.15.1, digest: 5ef73a7ad373af2a1af23ed1d76be711a4982f8b4476a292f5ec5a78c65d0a21}
  - version: "0.24"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.24.0, chartVersion: 0.16.0, digest: 45603621466c8e89c039e0ac7e54b32b67718603338e134a1dcb854a58ecd2bf}
      - {version: 0.24.1, chartVersion: 0.16.3, otherCharts: [0.16.2], digest: e69ecd4a84d6e382f74bbf6c5909dad2ebd10e93a09da914f9d754090630d200}
  - version: "0.25"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.25.1, chartVersion: 0.17.0, digest: 4c12b5d95b03983c42208de2fa2b28f05089c40f518bce0b050a4a3480bafd9a}
      - {version: 0.25.2, chartVersion: 0.17.1, digest: 0dc8231e0516979e97a337301d5b4f2028ff6d7aaf288f5009202de68e8ede71}
  - version: "0.26"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.26.0, chartVersion: 0.18.0, digest: 2d116b627175fe61a5dbafae05be6ec49c8a74e6f794e8e1062fe9615d389bfc}
  - version: "0.27"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.27.0, chartVersion: 0.19.0, digest: ac9480c4cbfff26c0ff06f1302eb431a087d5912527cfd5ca9446e184a71e603}
      - {version: 0.27.1, chartVersion: 0.19.2, digest: a2ec56c1c734e5ddc0ed7860c74825c84564628973bc7d3b0c0b5562efe65157}
  - version: "0.28"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.28.0, chartVersion: 0.20.0, digest: dd34c3ceb48e660447e7b1e82c8b6faad0a4869be75613f6d31f232ed3d2c189}
      - {version: 0.28.1, chartVersion: 0.20.1, digest: c6ae85f951be8b1cf263830d6e33fb5accd2c13e5571656f082bab646897af3c}
      - {version: 0.28.2, chartVersion: 0.20.2, digest: 05b3298b14c97a862d73dab5bc28ef70f2d7b7c3af32622ca26b02abe9078737}
  - version: "0.29"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.29.0, chartVersion: 0.21.0, digest: 634ea9a4ebf8348bd9493c0b341d6c5002ab7b22bf66a756216afadfed0ec6c0}
      - {version: 0.29.1, chartVersion: 0.21.1, digest: 13568e8df112d31933b6005cf1e14fabc1bfbd00bb13cd2a08e896e287270c3d}
  - version: "0.30"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.30.0, chartVersion: 0.22.1, otherCharts: [0.22.0], digest: cd4613e7f0397d98119b3c5e86ebb3df209d659015949f1b6a2e1190726f1b50}
  - version: "0.31"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.31.0, chartVersion: 0.23.0, digest: a262d8d6e2d69c159e014cb6cc996e6b1928b7f25333272f2a9b3f213bf21c98}
  - version: "0.32"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.32.0, chartVersion: 0.24.0, digest: 18f2ed5c5c37fed84f3a0ae0739cb9c428cb5097a087b72877495cd6d3423317}
      - {version: 0.32.1, chartVersion: 0.24.1, digest: 4ffb84d6658d2b2f818d415d1509919ed8f4d9678a4bf21e699c10adda63385d}
      - {version: 0.32.2, chartVersion: 0.25.0, digest: 12f9366c409fcecf3f384dafc52b508bfca09f062e9ee57f3d649f3a9bba1272}
  - version: "0.33"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.33.0, chartVersion: 0.26.0, digest: 7b67ea57ecbd85e7f57180171e59d5d543dfcdd759af18f90b099bc5016927d8}
      - {version: 0.33.1, chartVersion: 0.27.0, digest: 67c869f2d3599f6a1605719404a49a5fc13e951596130b9a0988425e787029b1}
  - version: "0.34"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.34.0, chartVersion: 0.28.0, digest: 262ae8b140d5ec3051d1920edfcd90e10027282476bc2e72550d5a75c9758526}
      - {version: 0.34.1, chartVersion: 0.29.0, digest: a9171f0005633f972ccc9f933d9b56a592cf404e0ae69907cc43489bef992858}
      - {version: 0.34.2, chartVersion: 0.29.1, digest: 702c7a95a832a5688a21999d01639c31fa24860d3ca1757875a113762ee8a064}
  - version: "0.35"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.35.0, chartVersion: 0.30.0, digest: 4008b75244094056ce805aa4e9a4f63ed0ee02390f4de76c1dfc069848777d66}
      - {version: 0.35.1, chartVersion: 0.30.2, digest: b7bf8d959d8105964f6f916d0525e7a9852fa371ef57f8a96cdb89b2dae37cd9}
  - version: "0.36"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.36.0, chartVersion: 0.31.0, digest: 2668b6bbedbae82a051c4bbade6a9aa6d13faa6ceada772ded5fe84d4dda0172}
      - {version: 0.36.1, chartVersion: 0.31.1, digest: 471cfd20f2621f3c66a53097059c696a7395be6a817cf7d61ec1a34b3f0cc034}
  - version: "0.37"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.37.0, chartVersion: 0.32.0, digest: 82ecab0b1652f86fbaf92fae9d3055e1925ec8343b9fb32c32071614926e2bb0}
      - {version: 0.37.1, chartVersion: 0.32.1, digest: 6ee807274437edd02feb5f567441273f4132fb8f4dd2694844fa9749b24600b0}
  - version: "0.38"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.38.0, chartVersion: 0.33.0, digest: 4df6a3552feba60079e796d4d54eec3525eced33240b84abe4a642b7b199928e}
  - version: "0.39"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.39.0, chartVersion: 0.34.0, digest: 63907e85047e9634278bf048da1fc2e20adc25269c4407164a2b4f2e9f8dac85}
  - version: "0.40"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.40.0, chartVersion: 0.35.0, digest: e96b6e54dd72194f5176142c6ca53781791b7028e7f69fb06162cddab04c7999}
      - {version: 0.40.1, chartVersion: 0.35.2, otherCharts: [0.35.1], digest: f4830c597c368f14955e020bf8a451573ad1782d9890f6f48af15ea88d2c0d0b}
      - {version: 0.40.2, chartVersion: 0.35.3, digest: ea54225ded6f0ba84e575e34a8b83cb8f360d25e230a6e28769d6d4f83e8dc60}
  - version: "0.41"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.41.0, chartVersion: 0.36.0, digest: ec8a32848106f10f13664780532d2c02909131caa198e9ef6f1dd816ac2bcb7c}
      - {version: 0.41.1, chartVersion: 0.36.1, digest: f160b1099c28582c758b2afb9488082a4d909cd3ba76732ec423c38cdafee834}
  - version: "0.42"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.42.0, chartVersion: 0.37.0, digest: 971e1629fd29c74afb06dea6cf27598fa3725d9fddda37582c13b72efe50a6a2}
  - version: "0.43"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.43.0, chartVersion: 0.38.0, digest: 7e861f2f6687b581f274c206206bc0b7d1f6ba769170cef9b2c63cfe7547e150}
      - {version: 0.43.1, chartVersion: 0.39.0, otherCharts: [0.38.1], digest: 5ecc27c00d936776bc7efa51825232ed2014e947fb326f9de89d66415bf96f49}
  - version: "0.44"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.44.0, chartVersion: 0.40.0, digest: 5150aa848f3a7b2ecb464ec67a3667bf33820faaff66c536412589a4ed132cc5}
  - version: "0.45"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.45.0, chartVersion: 0.41.0, digest: 8ca47d62d684ca345bbcf83ef04f9a035003e6a3d8baa643d374758ed1709864}
  - version: "0.46"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.46.0, chartVersion: 0.42.0, otherCharts: [0.41.2], digest: 710fe77f941578e040d752a7628c04be53b96a62b091e821b384fe3bdbbfdd63}
      - {version: 0.46.1, chartVersion: 0.42.1, digest: 29ef368dad17bfc4af5cbe936c27bbb89d207c29ea910da03616d5c5a85ab446}
  - version: "0.47"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.47.0, chartVersion: 0.43.0, digest: b57f851d5c9413b9cdfec42cc7c4346d8c545a0f6e329663f2ed6677ecdc493f}
  - version: "0.48"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.48.0, chartVersion: 0.44.0, digest: 5dddc42da1d85230c8f8a3ba1dc85c980c2de8e800254543494814dac49d4a17}
  - version: "0.49"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.49.0, chartVersion: 0.45.0, digest: 5fa354cd0a2ad648640d2d69fb74257a62b7896176b4e7bb11f38fca308321ab}
  - version: "0.50"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.50.0, chartVersion: 0.46.0, digest: 5a948fbf0f7036def2b5268996ea35d3ea6665570822cb94e77e8946bcdb69f9}
  - version: "0.51"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.51.0, chartVersion: 0.47.0, digest: fc479fc1361c3b624abce9950882e46470b99c0eeeb8c0eadc359e16c9cb3143}
      - {version: 0.51.1, chartVersion: 0.48.0, digest: fc78a2c773531cb14f3296c2ae994df1c6570573963759792d3e2eb13948c9e1}
  - version: "0.52"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.52.0, chartVersion: 0.49.0, digest: e72233b49ad994e4ceccc94e67e8d9b599a917fe22acfa4de6882d238fd11d21}
  - version: "0.53"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.53.0, chartVersion: 0.50.0, digest: 37801b598ba8ccfec7e8eafa750527424d7d5eaeec8d749e5dcb861cf8d04279}
  - version: "0.54"
    kubernetes: ">=1.15"
    evidence: {kind: minimum}
    releases:
      - {version: 0.54.0, chartVersion: 0.51.0, digest: 1a5832ac57306f2af8f445a988d04b8f8465f494082b36b504a953a3272dfb0a}
  - version: "0.55"
    kubernetes: ">=1.28"
    evidence: {kind: minimum}
    releases:
      - {version: 0.55.0, chartVersion: 0.52.0, digest: cff833208c0394985f1e8f7a9721528a7cc63164ce1e1657ea61743d190f3496}
  - version: "0.56"
    kubernetes: ">=1.28"
    evidence: {kind: minimum}
    releases:
      - {version: 0.56.0, chartVersion: 0.56.0, digest: 028de5292c59b731cd735bd436f7a1d5499b766d65bc17921d3f7d930698e3da}
