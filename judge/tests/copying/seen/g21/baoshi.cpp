#include<iostream>
#include<queue>
#include<set>
#include<stdlib.h>
using namespace std;
//下标从1开始 
int mb[10]={0,1,3,5,7,0,2,6,8,4};
class ZT{
	public:
		int ge[10];
		int bu;
		int kong;
		int zong;
		long long bianhao(){
			long long x=0;
			int i=1;
			do{
				x=x*9+ge[i];
			}while(++i<=9);
			return x;
		}
		void suan(){
			zong=bu;
			for(int i=1;i<=9;i++){
				if(ge[i]==0){
					kong=i;
				}
				else{
					int j=1;
					while(mb[j]!=ge[i]) j++;
					int cha=abs(i-j);
					zong+=cha/3+cha%3;//差3是一行，剩下的是列 
				}
			}
		}
};
bool operator>(ZT a,ZT b){
	return a.zong>b.zong;
}
int main(){
	long long shu;
	cin>>shu;
	ZT a;
	for(int i=9;i>=1;i--){
		a.ge[i]=shu%10;
		shu/=10;
	}
	a.bu=0;
	a.suan();
	priority_queue<ZT,vector<ZT>,greater<ZT> > dl;
	set<long long> yiyou;
	dl.push(a);
	while(a.zong!=a.bu&&!dl.empty()){
		a=dl.top();
		dl.pop();
		if(yiyou.insert(a.bianhao()).second==false) continue;
		for(int t=1;t<=9;t++){
			if(abs(t-a.kong)==1||abs(t-a.kong)==3){
				ZT b=a;
				b.ge[a.kong]=a.ge[t];
				b.ge[t]=0;
				b.bu+=1;
				b.suan();
				dl.push(b);
//				cout<<b.bianhao()<<" "<<b.zong<<endl;
			}
		}
	}
	cout<<a.bu;
	return 0;
}
